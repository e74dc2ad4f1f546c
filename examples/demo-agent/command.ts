import { scriptCommand } from "../client/spawn.js";

/**
 * The command line of the demo agent. It also takes `--pace MS`, `--v1-only`, `--locked` to ask for a login, and
 * `--tour` for a longer turn. It stores nothing, so it resumes any session, and has no history to replay.
 */
export const DEMO_AGENT = scriptCommand(new URL("main.ts", import.meta.url));
