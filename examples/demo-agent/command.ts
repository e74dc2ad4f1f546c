import { scriptCommand } from "../client/spawn.js";

/** The command line of the demo agent. It also takes `--pace MS`, `--v1-only`, and `--locked` to ask for a login. */
export const DEMO_AGENT = scriptCommand(new URL("main.ts", import.meta.url));
