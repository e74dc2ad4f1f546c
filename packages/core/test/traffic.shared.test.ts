import { testCases } from "./case-suite.js";
import { testRecordings } from "./recording-suite.js";

const shared = new URL("../../../../shared/", import.meta.url);

testCases(new URL("cases/", shared));
testRecordings(new URL("recordings/", shared));
