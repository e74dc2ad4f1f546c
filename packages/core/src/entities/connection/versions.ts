export { versioningOf } from "../../flows/connection/versions.js";
