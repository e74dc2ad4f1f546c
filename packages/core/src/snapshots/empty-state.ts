import { CONNECTION } from "../entities/connection/connection.js";
import { EMPTY_BOARD } from "../entities/tasks/board.js";
import { checkDefinition } from "../extensions/schemas.js";
import { quote } from "../model/diagnostics.js";
import { dig, isList, NONE } from "../model/json.js";
import type { Options } from "../model/options.js";
import * as sessionMap from "../state/session-map.js";
import { resolveOptions, wrongOption } from "../state/settings.js";
import type { AcpState } from "../state/state.js";

export function emptyState(options: Options): AcpState {
  checkExtensions(options.extensions ?? NONE);
  return {
    events: 0,
    settings: resolveOptions(options),
    connection: { ...CONNECTION.blank, protocolVersion: options.protocolVersion ?? null },
    lists: null,
    data: sessionMap.EMPTY,
    index: null,
    pending: null,
    board: EMPTY_BOARD,
    diagnostics: NONE,
  };
}

function checkExtensions(extensions: unknown): void {
  if (!isList(extensions))
    throw wrongOption("extensions", extensions, "a list of what defineExtension gives");
  const index = extensions.findIndex((extension) => dig(extension, "initial") === undefined);
  if (index >= 0)
    throw new TypeError(
      `The option extensions.${index} did not come from defineExtension, but is ${quote(extensions[index])}.`,
    );
  const names = extensions.map((extension) => checkDefinition(extension).name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined)
    throw new TypeError(`The option extensions has two that are named ${quote(repeated)}.`);
}
