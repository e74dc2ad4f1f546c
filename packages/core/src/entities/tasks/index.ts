export { TASK as entity } from "./task.js";
