export { REJECTED_PROMPT as entity } from "./rejected-prompt.js";
