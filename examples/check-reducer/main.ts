import { checkReducer, formatReport } from "@acp-fold/core/testing";
import { useAcp } from "./use-acp.js";

// use-acp 0.2.6 is built on an SDK that has v1 alone.
console.log(formatReport(checkReducer(useAcp, { protocolVersion: 1 })));
