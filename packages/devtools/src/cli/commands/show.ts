import { eventCount, snapshot } from "@acp-fold/core";
import { UserError } from "../exit.js";
import { foldFile, initialStateOf, nameOf, type FoldFlags } from "../input.js";
import { stateLines } from "../show/state.js";
import { print, printJson } from "../terminal.js";

export async function show(file: string, flags: FoldFlags & { at?: number; json?: boolean }): Promise<void> {
  const state = await foldFile(file, await initialStateOf(flags), flags.at);
  if (flags.at !== undefined && flags.at >= eventCount(state)) {
    throw new UserError(
      `There is no event ${flags.at}: ${nameOf(file)} has events 0 to ${eventCount(state) - 1}.`,
    );
  }
  await (flags.json ? printJson(snapshot(state)) : print(stateLines(state)));
}
