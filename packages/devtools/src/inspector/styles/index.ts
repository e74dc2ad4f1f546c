import { base } from "./base.js";
import { conversation } from "./conversation.js";
import { css } from "./css.js";
import { layout } from "./layout.js";
import { lists } from "./lists.js";
import { values } from "./values.js";

/**
 * In a shadow root, `!important` on the host outranks the page's rules for it. Nothing is inherited
 * but whether the inspector is seen and can be pointed at.
 */
const host = css`
  all: initial !important;
  display: block !important;
  height: 100% !important;
  direction: ltr !important;
  visibility: inherit !important;
  pointer-events: inherit !important;
`;

export const STYLES = `:host { ${host} } .acp-inspector { ${base} ${layout} ${lists} ${values} ${conversation} }`;
