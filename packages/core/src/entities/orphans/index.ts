export { ORPHAN as entity } from "./orphan.js";
