import { css } from "./css.js";

/** Colours, type and plain controls. */
export const base = css`
  --page: light-dark(#ffffff, #1b1d21);
  --raised: light-dark(#f6f7f9, #23262b);
  --hover: light-dark(#eceff3, #2d3138);
  --line: light-dark(#dde1e7, #383d45);
  --text: light-dark(#1d232b, #e3e7ec);
  --muted: light-dark(#57606c, #a3acb8);
  --blue: light-dark(#0a58c2, #82b8ff);
  --green: light-dark(#146c36, #7bd99a);
  --red: light-dark(#b3202c, #ff9b9b);
  --amber: light-dark(#855200, #f0c062);
  --violet: light-dark(#6b3bc0, #c7a8ff);
  --blue-tint: light-dark(#e4efff, #1f3350);
  --green-tint: light-dark(#e1f6e7, #1b3626);
  --red-tint: light-dark(#fde9ea, #432428);
  --amber-tint: light-dark(#fff4d9, #3a3018);
  --mono: 11.5px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;

  color-scheme: light dark;
  container: inspector / size;
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 220px;
  overflow: hidden;
  outline: none;
  background: var(--page);
  color: var(--text);
  font:
    12px/1.45 system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
  text-align: left;

  &[data-theme="light"] {
    color-scheme: light;
  }
  &[data-theme="dark"] {
    color-scheme: dark;
  }
  &[data-dragging]::after {
    content: "Drop to open";
    position: absolute;
    inset: 6px;
    z-index: 9;
    display: grid;
    place-items: center;
    border: 2px dashed var(--blue);
    border-radius: 8px;
    background: var(--blue-tint);
    font-size: 16px;
    opacity: 0.94;
    pointer-events: none;
  }

  * {
    box-sizing: border-box;
    min-width: 0;
    scrollbar-width: thin;
  }
  h3,
  p,
  ul,
  pre,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  h3 {
    font: inherit;
    font-weight: 600;
  }
  ul {
    list-style: none;
  }
  code,
  pre,
  kbd {
    font: var(--mono);
  }
  :focus-visible {
    outline: 2px solid var(--blue);
    outline-offset: -2px;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: inherit;
    cursor: pointer;
  }
  :is(.acp-group, .acp-menu:not(.acp-more > *), .acp-filters, .acp-heading, .acp-banner, .acp-empty)
    > button:not(.acp-icon, .acp-link),
  select,
  input:not([type="range"]) {
    height: 24px;
    padding: 0 7px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--page);
    color: inherit;
    font: inherit;
    white-space: nowrap;
    text-overflow: ellipsis;
    &:is(button) {
      flex: none;
    }
    &:is(button):hover {
      background: var(--hover);
    }
    &[aria-pressed="true"] {
      border-color: var(--blue);
      background: var(--blue-tint);
      color: var(--blue);
    }
  }
  select {
    padding: 0 2px;
  }
  ::placeholder {
    color: var(--muted);
  }
  input,
  progress {
    accent-color: var(--blue);
  }

  .acp-icon {
    flex: none;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 5px;
    &:hover {
      background: var(--hover);
    }
    &[aria-disabled="true"] {
      opacity: 0.35;
      cursor: default;
    }
    svg {
      width: 14px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.7;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }
  .acp-link {
    color: var(--blue);
    text-decoration: underline;
    text-underline-offset: 2px;
    white-space: nowrap;
  }
  .acp-muted {
    color: var(--muted);
    font-weight: 400;
  }
  .acp-unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  [data-severity="error"] {
    --tone: var(--red);
    --tint: var(--red-tint);
  }
  [data-severity="warning"] {
    --tone: var(--amber);
    --tint: var(--amber-tint);
  }
  [data-severity="info"] {
    --tone: var(--blue);
    --tint: var(--blue-tint);
  }
  .acp-flag {
    margin-right: 4px;
    color: var(--tone);
  }
  .acp-note {
    margin-block: 6px;
    padding: 5px 8px;
    border-left: 3px solid var(--tone, var(--muted));
    background: var(--tint, var(--raised));
    overflow-wrap: anywhere;
    text-align: left;
  }
  .acp-excerpt {
    display: block;
    margin-top: 3px;
    white-space: pre-wrap;
  }
`;
