import { CONNECTION } from "../entities/connection.js";
import { EMPTY_BOARD } from "../entities/task-board.js";
import { definitionOf, type Extension } from "../extensions/define.js";
import { quote } from "../model/diagnostics.js";
import { dig, NONE } from "../model/json.js";
import type { Options } from "../model/options.js";
import * as sessionMap from "../state/session-map.js";
import { resolveOptions, wrongOption } from "../state/settings.js";
import type { AcpState } from "../state/state.js";

export function emptyState(options: Options): AcpState {
  const settings = resolveOptions(options);
  checkExtensions(settings.extensions, "extensions");
  return {
    events: 0,
    settings,
    connection: { ...CONNECTION.blank, protocolVersion: options.protocolVersion ?? null },
    lists: null,
    data: sessionMap.EMPTY,
    index: null,
    pending: null,
    board: EMPTY_BOARD,
    diagnostics: NONE,
  };
}

export function checkExtensions(extensions: readonly Extension[], option: string): void {
  if (!Array.isArray(extensions))
    throw wrongOption(option, extensions, "a list of what defineExtension gives");
  const index = extensions.findIndex((extension) => dig(extension, "initial") === undefined);
  if (index >= 0)
    throw new TypeError(
      `The option ${option}.${index} did not come from defineExtension, but is ${quote(extensions[index])}.`,
    );
  const names = extensions.map((extension) => definitionOf(extension).name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined)
    throw new TypeError(`The option ${option} has two that are named ${quote(repeated)}.`);
}
