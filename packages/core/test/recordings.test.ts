import { testRecordings } from "./recording-suite.js";
import { fixtures } from "./wire.js";

testRecordings(new URL("recordings/", fixtures));
