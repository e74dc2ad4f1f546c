import { scriptCommand } from "../client/spawn.js";

/** The command line of the demo agent. It also takes `--pace MS` and `--v1-only`. */
export const DEMO_AGENT = scriptCommand(new URL("main.ts", import.meta.url));
