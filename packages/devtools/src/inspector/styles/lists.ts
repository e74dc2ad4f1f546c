import { css } from "./css.js";

/** The event list, the waterfall and the state tree. */
export const lists = css`
  .acp-list {
    flex: 1;
    overflow: auto;
    contain: strict;
    overflow-anchor: none;
    scrollbar-gutter: stable;
    &:focus-visible:has([aria-selected="true"]) {
      outline: none;
      [aria-selected="true"] {
        outline: 1px solid var(--blue);
        outline-offset: -1px;
      }
    }
  }
  [role="option"] {
    contain: strict;
    cursor: pointer;
    &:hover {
      background: var(--hover);
    }
    &[aria-selected="true"] {
      background: var(--blue-tint);
      box-shadow: inset 3px 0 var(--blue);
    }
  }
  .acp-event,
  .acp-span {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 100%;
    padding: 0 6px;
    > span {
      flex: none;
      white-space: nowrap;
    }
    /* Unlike hidden, clip makes no scroll container, which every seek would pay for in each cell. */
    > :is(.acp-kind, .acp-summary, .acp-outcomes, .acp-session, .acp-label, .acp-status) {
      overflow: clip;
      text-overflow: ellipsis;
    }
  }
  .acp-event {
    &[data-future] {
      color: var(--muted);
    }
    &[data-off] :is(.acp-kind, .acp-summary) {
      color: var(--muted);
      text-decoration: line-through;
    }
    /* The subject and then the kind give way, down to a few letters, so that a status stays in sight. */
    > .acp-summary {
      flex: 1 1 0;
      min-width: 6ch;
      &:has(+ .acp-outcomes) {
        max-width: max-content;
      }
    }
    > .acp-kind {
      flex-shrink: 1000;
      min-width: 4ch;
    }
    > .acp-outcomes {
      flex: 0 1 auto;
      max-width: 46%;
      margin-inline: -2px auto;
      > [data-effect] {
        color: var(--tone);
      }
    }
  }
  .acp-seq,
  .acp-time,
  .acp-session {
    color: var(--muted);
    font-size: 11px;
    text-align: right;
  }
  .acp-seq {
    min-width: 3ch;
  }
  .acp-time {
    width: 44px;
  }
  .acp-session {
    width: 46px;
  }
  .acp-kind {
    width: 29%;
    max-width: 190px;
    color: var(--muted);
    font-size: 11px;
  }
  .acp-direction {
    display: inline-block;
    width: 12px;
    color: var(--green);
    font-weight: 700;
    text-align: center;
    &[data-from="client"] {
      color: var(--blue);
    }
    &[data-from="host"] {
      color: var(--violet);
    }
  }
  .acp-run {
    margin-right: 5px;
    padding: 0 5px;
    border-radius: 8px;
    background: var(--hover);
    font-size: 11px;
  }

  .acp-span {
    > :first-child {
      flex: none;
      width: 28%;
    }
    &[data-kind="task"] > :first-child {
      font-weight: 700;
    }
    &[data-kind="run"] > :first-child {
      padding-left: 14px;
    }
    &[data-kind="task"] .acp-duration {
      top: 10px;
      height: 4px;
    }
    > .acp-status {
      width: 72px;
    }
  }
  /* A custom property here would be copied for each element at every seek. */
  [data-status] {
    color: var(--blue);
  }
  [data-status="completed"],
  [data-status="ready"] {
    color: var(--green);
  }
  [data-status="failed"],
  [data-status="error"] {
    color: var(--red);
  }
  [data-status="cancelled"],
  [data-status="interrupted"],
  [data-status="held"],
  [data-status="warning"],
  [data-status="requires_action"],
  [data-status="auth_required"] {
    color: var(--amber);
  }
  [data-status=""],
  [data-status="unresolved"],
  [data-status="unknown"],
  [data-status="idle"],
  [data-status="closed"] {
    color: var(--muted);
  }
  .acp-track {
    position: relative;
    flex: 1;
    height: 100%;
    background: linear-gradient(to right, var(--line) 1px, transparent 0) 0 / 25%;
    > * {
      position: absolute;
    }
  }
  .acp-duration {
    top: 6px;
    min-width: 3px;
    height: 12px;
    border-radius: 3px;
    background: currentColor;
    &[data-hearsay] {
      background: repeating-linear-gradient(135deg, currentColor 0 1px, transparent 1px 5px);
    }
    &[data-open] {
      mask: linear-gradient(to left, transparent, #000 min(24px, 50%));
    }
  }
  .acp-waterfall {
    position: relative;
  }
  .acp-overlay {
    position: absolute;
    inset: 34px 0 0;
    height: auto;
    overflow: hidden;
    scrollbar-gutter: stable;
    pointer-events: none;
    .acp-track {
      margin-right: 128px;
      background: none;
    }
  }
  .acp-playhead {
    right: 0;
    height: 100%;
    border-left: 1px solid var(--text);
    background: color-mix(in srgb, var(--page) 55%, transparent);
  }
  .acp-axis {
    flex: none;
    height: 34px;
    overflow: hidden;
    scrollbar-gutter: stable;
    border-bottom: 1px solid var(--line);
    .acp-track {
      margin-right: 128px;
    }
    .acp-flag {
      bottom: 0;
      translate: -50%;
    }
  }
  .acp-tick {
    padding: 2px 4px;
    color: var(--muted);
    font-size: 11px;
    white-space: nowrap;
  }

  .acp-disclosure {
    > button {
      display: block;
      width: 100%;
      padding-block: 1px;
      overflow: hidden;
      white-space: nowrap;
      text-overflow: ellipsis;
      &::before {
        content: "\u25b8" / "";
        display: inline-block;
        width: 12px;
        color: var(--muted);
      }
      &[aria-expanded="true"]::before {
        content: "\u25be" / "";
      }
    }
    > div {
      margin-left: 3px;
      padding-left: 8px;
      border-left: 1px solid var(--line);
    }
  }
  .acp-selected {
    margin-bottom: 6px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }
  .acp-leaf {
    display: block;
    width: 100%;
    padding: 1px 4px;
    overflow: hidden;
    border-radius: 3px;
    font: var(--mono);
    white-space: nowrap;
    text-overflow: ellipsis;
    &:hover {
      background: var(--hover);
    }
    &[aria-pressed="true"] {
      background: var(--blue-tint);
      box-shadow: inset 2px 0 var(--blue);
    }
  }
`;
