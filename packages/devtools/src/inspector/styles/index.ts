import { base } from "./base.js";
import { layout } from "./layout.js";
import { lists } from "./lists.js";
import { values } from "./values.js";

/** Everything is nested under one class, so nothing reaches the page around the inspector. */
export const STYLES = `.acp-inspector { ${base} ${layout} ${lists} ${values} }`;
