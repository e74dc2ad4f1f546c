import { css } from "./css.js";

/** The conversation. */
export const conversation = css`
  /* Reversed, a scroller starts at its end and stays there as rows are added. */
  .acp-chat {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    > div {
      margin-bottom: auto;
    }
  }
  .acp-exchange {
    padding-block: 4px;
    + .acp-exchange {
      border-top: 1px solid var(--line);
    }
  }
  .acp-item {
    margin-block: 3px;
    padding: 2px 8px;
    border-radius: 6px;
    overflow-wrap: anywhere;
    > p {
      white-space: pre-wrap;
    }
    > button:hover {
      text-decoration: underline;
    }
    &[data-label="user"] {
      width: fit-content;
      max-width: 85%;
      margin-left: auto;
      background: var(--blue-tint);
    }
    &[data-label="thought"] > p {
      color: var(--muted);
      font-style: italic;
    }
    &:not([data-label="user"], [data-label="agent"], [data-label="thought"]) {
      background: var(--raised);
    }
    &[data-changed] {
      box-shadow: inset 3px 0 var(--blue);
    }
  }
`;
