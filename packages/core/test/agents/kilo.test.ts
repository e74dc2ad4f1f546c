import { testTruths } from "./recorded.js";

// Kilo is built on opencode, and has no form that opencode's extension does not read.
testTruths("kilo");
