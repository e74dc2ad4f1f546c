import { base } from "./base.js";
import { conversation } from "./conversation.js";
import { css } from "./css.js";
import { layout } from "./layout.js";
import { lists } from "./lists.js";
import { values } from "./values.js";

/**
 * In a shadow root, `!important` on the host outranks the page's rules for it. Nothing is inherited
 * but whether the inspector is seen and can be pointed at. It has no width of its own, so the grid
 * asks a parent that fits its content for all that there is, and insists on none.
 */
const host = css`
  all: initial !important;
  display: grid !important;
  grid-template: 100% / minmax(0, 100vw) !important;
  flex: 1 1 0 !important;
  width: 100% !important;
  min-width: 0 !important;
  height: 100% !important;
  direction: ltr !important;
  visibility: inherit !important;
  pointer-events: inherit !important;
`;

export const STYLES = `:host { ${host} } .acp-inspector { ${base} ${layout} ${lists} ${values} ${conversation} }`;
