import { css } from "./css.js";

/** Values, diffs, transitions and the field matrix. */
export const values = css`
  .acp-code {
    font: var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }
  [data-token="key"],
  .acp-field {
    color: var(--violet);
  }
  [data-token="string"] {
    color: var(--green);
  }
  [data-token="literal"] {
    color: var(--blue);
  }
  .acp-field {
    font: var(--mono);
    font-weight: 600;
    overflow-wrap: anywhere;
    &:hover {
      text-decoration: underline;
    }
  }
  ins {
    background: var(--green-tint);
    text-decoration: underline var(--green);
    text-underline-offset: 3px;
  }
  del {
    background: var(--red-tint);
    text-decoration-color: var(--red);
  }
  .acp-block {
    display: block;
    padding: 0 6px;
    border-left: 2px solid var(--green);
    text-decoration: none;
  }
  .acp-lines {
    > * {
      display: block;
      padding-left: 2ch;
      text-decoration: none;
      text-indent: -2ch;
      &::before {
        content: "  ";
      }
    }
    > ins::before {
      content: "+ ";
      color: var(--green);
    }
    > del::before {
      content: "\u2212 ";
      color: var(--red);
    }
    > em {
      color: var(--muted);
    }
  }

  [data-effect="create"],
  [data-effect="omit"],
  [data-effect="same"] {
    --tone: var(--muted);
    --tint: transparent;
  }
  [data-effect="set"] {
    --tone: var(--blue);
    --tint: var(--blue-tint);
  }
  [data-effect="append"] {
    --tone: var(--green);
    --tint: var(--green-tint);
  }
  [data-effect="clear"],
  [data-effect="remove"] {
    --tone: var(--red);
    --tint: var(--red-tint);
  }
  [data-effect="keep"] {
    --tone: var(--amber);
    --tint: var(--amber-tint);
  }
  .acp-mark {
    position: relative;
    display: inline-flex;
    gap: 3px;
    padding: 0 5px;
    border: 1px solid var(--tone);
    border-radius: 8px;
    background: var(--tint);
    color: var(--tone);
    font:
      600 10.5px/14px system-ui,
      sans-serif;
    white-space: nowrap;
    &:is([data-effect="clear"], [data-effect="remove"]) {
      border-radius: 2px;
    }
    &[data-effect="keep"] {
      border-style: dashed;
    }
    &:is([data-effect="omit"], [data-effect="same"]) {
      border-style: dotted;
    }
    &:has(.acp-unseen) {
      gap: 0;
      padding: 0;
      border: 0;
      background: none;
    }
  }

  .acp-card {
    margin-top: 6px;
    border: 1px solid var(--line);
    border-radius: 6px;
    overflow: hidden;
    > h3 {
      padding: 3px 8px;
      border-bottom: 1px solid var(--line);
      background: var(--raised);
      overflow-wrap: anywhere;
    }
    > h3 > button:hover b {
      text-decoration: underline;
    }
    > .acp-sides {
      padding-inline: 8px;
    }
  }
  .acp-pair {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    :is(th, td) {
      padding: 2px 8px;
      text-align: left;
      vertical-align: top;
      overflow-wrap: anywhere;
    }
    thead th {
      color: var(--muted);
      font-weight: 400;
      &:first-child {
        width: 96px;
      }
    }
    tbody tr {
      border-top: 1px solid var(--line);
    }
    [data-diverges] {
      background: var(--amber-tint);
      th {
        color: var(--amber);
      }
    }
  }
  .acp-change {
    display: grid;
    grid-template-columns: minmax(112px, min-content) 1fr;
    gap: 8px;
    padding: 5px 8px;
    &[data-when="current"] {
      box-shadow: inset 3px 0 var(--blue);
    }
    &:is([data-op="omit"], [data-op="same"]) .acp-field {
      color: var(--muted);
      font-weight: 400;
    }
  }
  .acp-change + .acp-change {
    border-top: 1px solid var(--line);
  }
  .acp-change-name {
    display: flex;
    flex-flow: row wrap;
    align-content: start;
    align-items: center;
    gap: 1px 5px;
    > .acp-field {
      max-width: 22ch;
      overflow-wrap: break-word;
    }
  }
  .acp-rule {
    margin-top: 2px;
    color: var(--muted);
    font-size: 11px;
    code {
      color: var(--text);
      font-size: 10.5px;
    }
  }

  .acp-table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    :is(th, td) {
      padding: 2px 12px 2px 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
    }
    code {
      overflow-wrap: anywhere;
    }
    th {
      color: var(--muted);
      font-weight: 400;
    }
  }

  .acp-matrix {
    position: relative;
    overflow: auto;
    table {
      border-collapse: separate;
      border-spacing: 0;
      font: var(--mono);
    }
    th,
    td {
      padding: 0;
      border: solid var(--line);
      border-width: 0 1px 1px 0;
      text-align: left;
    }
    th {
      position: sticky;
      z-index: 1;
      padding: 1px 8px;
      background: var(--raised);
      white-space: nowrap;
    }
    thead th {
      top: 0;
      padding-block: 3px;
      font:
        600 11px system-ui,
        sans-serif;
    }
    tr > :first-child {
      left: 0;
    }
    thead tr > :first-child {
      z-index: 2;
    }
    th[aria-current] {
      background: var(--blue-tint);
      box-shadow: inset 0 -2px var(--blue);
    }
    td {
      cursor: pointer;
      &:hover {
        background: var(--hover);
      }
      &[data-current] {
        border-inline: 1px solid var(--blue);
      }
    }
    td > div {
      min-width: 100%;
      width: 136px;
      padding: 1px 6px;
      overflow: hidden;
      background: var(--tint);
      white-space: nowrap;
      text-overflow: ellipsis;
      &[data-effect="create"] {
        color: var(--muted);
      }
      &[data-effect="keep"] {
        text-decoration: line-through;
      }
    }
  }
`;
