export { EXTENSION_DATA as entity } from "./extension-data.js";
