import { Readable, Writable } from "node:stream";
import { parseArgs } from "node:util";
import { agentProtocolRouter, ndJsonStream } from "@agentclientprotocol/sdk/experimental/v2";
import { createAccount } from "./account.js";
import { check, tour } from "./scripts.js";
import { demoAgentV1 } from "./v1.js";
import { demoAgentV2 } from "./v2.js";

const { values } = parseArgs({
  options: {
    pace: { type: "string", default: "60" },
    "v1-only": { type: "boolean" },
    tour: { type: "boolean" },
    locked: { type: "boolean", default: false },
  },
});
const pace = Number(values.pace);
const account = createAccount(values.locked);
const script = values.tour ? tour : check;

const router = agentProtocolRouter().withV1(demoAgentV1(pace, account, script));
if (!values["v1-only"]) router.withV2(demoAgentV2(pace, account, script));
await router.connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin))).closed;
process.exit();
