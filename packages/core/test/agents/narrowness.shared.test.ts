import { testNarrowness } from "./narrowness-suite.js";

testNarrowness(
  new URL("../../../../../shared/", import.meta.url),
  "recordings/",
  "logs/",
  "fidelity/recordings/",
  "fidelity/logs/",
);
