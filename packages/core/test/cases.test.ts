import { testCases } from "./case-suite.js";
import { fixtures } from "./wire.js";

testCases(new URL("cases/", fixtures));
