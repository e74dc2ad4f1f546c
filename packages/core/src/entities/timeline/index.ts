export { ROW as entity } from "./row.js";
