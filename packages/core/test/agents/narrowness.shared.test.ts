import { testNarrowness } from "./narrowness-suite.js";

testNarrowness(
  new URL("../../../../../shared/", import.meta.url),
  "recordings/",
  "logs/",
  "fidelity/recordings/",
  "fidelity/logs/",
  "fidelity-2/recordings/",
  "fidelity-2/logs/kirocrew/",
);
