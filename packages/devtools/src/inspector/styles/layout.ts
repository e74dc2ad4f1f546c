import { css } from "./css.js";

/** Where things are, in a wide dock and in a narrow one. */
export const layout = css`
  .acp-workbench,
  .acp-views,
  .acp-view,
  .acp-stack,
  .acp-events {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }
  .acp-view {
    contain: strict;
  }
  .acp-group {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .acp-toolbar,
  .acp-filters,
  .acp-tabbar,
  .acp-bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px 14px;
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
  }
  .acp-toolbar {
    flex-wrap: wrap;
    justify-content: space-between;
    background: var(--raised);
  }
  .acp-scrubber {
    flex: 1 1 220px;
    min-width: min-content;
    white-space: nowrap;
    > :not(.acp-slider) {
      flex: none;
    }
    > input {
      box-sizing: content-box;
      height: 22px;
      padding: 0 2px;
      text-align: center;
    }
  }
  .acp-slider {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 70px;
    input {
      width: 100%;
      margin: 0;
    }
    i {
      position: absolute;
      top: -4px;
      width: 2px;
      height: 6px;
      background: var(--amber);
    }
  }
  .acp-clock {
    width: 7ch;
    text-align: right;
  }
  .acp-file {
    max-width: 24ch;
    overflow: hidden;
    font-weight: 600;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .acp-live[aria-pressed="true"]:not([data-stopped])::before {
    content: "\u25cf " / "";
  }
  /* Room for the longer label, so that a pause moves no other control. */
  .acp-following {
    flex: none;
    min-width: 176px;
  }
  .acp-options {
    gap: 4px 6px;
    margin: 0;
    border-width: 0 0 1px;
    border-style: solid;
    border-color: var(--line);
    background: var(--raised);
  }
  .acp-events[aria-busy="true"] .acp-list {
    opacity: 0.6;
    transition: opacity 0s 0.2s;
  }
  .acp-banner {
    flex: none;
    margin: 0;
    padding-block: 3px;
  }

  .acp-menu {
    position: relative;
    flex: none;
  }
  .acp-tools {
    justify-content: end;
    margin-left: auto;
  }
  .acp-popup {
    position: absolute;
    top: 28px;
    right: 0;
    z-index: 5;
    width: min(320px, 80cqw);
    max-height: calc(100cqh - 44px);
    padding: 4px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--page);
    box-shadow: 0 6px 20px #0003;
    > button {
      display: block;
      width: 100%;
      padding: 6px 8px;
      border-radius: 4px;
      font-weight: 600;
      &:hover {
        background: var(--hover);
      }
    }
    small {
      display: block;
      color: var(--muted);
      font: inherit;
      font-weight: 400;
    }
  }
  .acp-export {
    flex: none;
  }
  .acp-toast,
  .acp-dialog {
    position: absolute;
    z-index: 4;
    box-shadow: 0 6px 20px #0003;
  }
  .acp-toast {
    right: 12px;
    bottom: 12px;
    max-width: min(420px, 90cqw);
  }
  .acp-dialog {
    inset: 8px;
    display: flex;
    flex-direction: column;
    border: 1px solid var(--line);
    border-radius: 7px;
    outline: none;
    background: var(--page);
  }
  .acp-keys {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 3px 12px;
    padding: 6px;
  }

  .acp-panes,
  .acp-split {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .acp-events {
    flex: none;
    width: 39%;
    min-width: 240px;
    max-width: 70%;
    overflow: hidden;
    border-right: 1px solid var(--line);
    resize: horizontal;
  }
  .acp-filters {
    gap: 4px;
    > input {
      flex: 1.5 1 0;
    }
    > select {
      flex: 1 1 0;
    }
  }
  .acp-views {
    container: views / size;
  }
  .acp-tabbar {
    gap: 0;
    padding-block: 0;
  }
  [role="tablist"] {
    display: flex;
    flex: none;
  }
  [role="tab"],
  .acp-more > .acp-menu > button {
    height: 32px;
    padding: 0 9px;
    color: var(--muted);
    font-weight: 600;
    &:hover {
      color: var(--text);
    }
    &[aria-selected="true"],
    [data-selected] & {
      color: var(--blue);
      box-shadow: inset 0 -2px var(--blue);
    }
  }
  .acp-more {
    > .acp-menu > button {
      position: relative;
      display: block;
      max-width: 100%;
      padding-right: 16px;
      overflow: hidden;
      white-space: nowrap;
      text-overflow: ellipsis;
      &::after {
        content: "\u25be" / "";
        position: absolute;
        right: 5px;
      }
    }
    .acp-popup {
      width: max-content;
    }
    [aria-current="true"] {
      color: var(--blue);
    }
  }
  .acp-matches {
    padding: 1px 8px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }
  .acp-count {
    margin-left: 4px;
    padding: 0 5px;
    border-radius: 8px;
    background: var(--amber-tint);
    color: var(--amber);
  }
  .acp-selection {
    flex: 0.4 1 170px;
    select {
      flex: 1;
      width: 0;
    }
  }

  .acp-pane {
    position: relative;
    padding: 4px 10px 10px;
    overflow: auto;
    > h3 {
      margin-top: 8px;
    }
  }
  .acp-main {
    display: block;
    flex: 3 1 0;
  }
  .acp-aside {
    flex: 2 1 0;
    order: -1;
    border-right: 1px solid var(--line);
  }
  .acp-heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .acp-pane > h3.acp-heading {
    position: sticky;
    top: -4px;
    z-index: 1;
    margin: 0;
    padding-block: 4px;
    background: var(--page);
  }
  .acp-bar {
    flex-wrap: wrap;
    > .acp-group {
      flex-wrap: wrap;
    }
  }
  .acp-sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
    padding-block: 4px;
    .acp-group {
      flex-wrap: wrap;
    }
  }
  .acp-pager {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    color: var(--muted);
  }
  .acp-empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 8px;
    height: 100%;
    padding: 16px;
    overflow: auto;
    color: var(--muted);
    text-align: center;
    strong {
      color: var(--text);
      font-size: 14px;
    }
    pre {
      text-align: left;
    }
    .acp-note {
      color: var(--text);
    }
  }
  .acp-pane > .acp-empty {
    height: auto;
  }

  @container inspector (width < 720px) {
    .acp-panes {
      flex-direction: column;
    }
    .acp-scrubber {
      order: 1;
      flex: 1 1 210px;
    }
    .acp-events {
      width: auto;
      min-width: 100%;
      height: 30%;
      min-height: 90px;
      max-height: 75%;
      border-right: 0;
      border-bottom: 1px solid var(--line);
      resize: vertical;
    }
    .acp-selection {
      order: 1;
      flex: 1 1 120px;
    }
  }
  @container views (width < 560px) {
    .acp-tabbar {
      padding-inline: 2px;
    }
    [role="tab"],
    .acp-more > .acp-menu > button {
      height: 26px;
      padding-left: 4px;
      font-weight: 400;
    }
    [role="tab"] {
      padding-right: 4px;
    }
    .acp-tick:nth-child(even) {
      display: none;
    }
    .acp-split {
      flex-direction: column;
    }
    .acp-main {
      min-height: 0;
    }
    .acp-aside {
      min-height: 0;
      border: solid var(--line);
      border-width: 1px 0;
      &:not(.acp-tree) {
        order: 1;
      }
    }
  }
`;
