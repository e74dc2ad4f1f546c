import type { MethodHandlers } from "../editing/handlers.js";
import type { Report } from "../editing/report.js";
import type { Transaction } from "../editing/transaction.js";
import { NONE } from "../model/json.js";
import { object, protocolVersion, text } from "../model/schemas.js";
import { AUTH_METHODS } from "./connection/auth.js";
import { beginConnection } from "./endings.js";
import { editConnection, setVersion } from "./connection/fold.js";
import { authMethod, capabilities } from "../entities/handshake.js";

export function foldHandshake(tx: Transaction, result: Report): void {
  const version = result.optional("protocolVersion", protocolVersion);
  if (version) setVersion(tx, version, "replace");
  const info = result.within("info") ?? result.within("agentInfo");
  const name = info?.optional("name", text);
  const agent =
    name === undefined
      ? null
      : {
          name,
          title: info?.optional("title", text) ?? null,
          version: info?.optional("version", text) ?? null,
        };
  const offered =
    result.optional("capabilities", capabilities) ?? result.optional("agentCapabilities", capabilities);
  editConnection(tx, (connection) =>
    connection
      .set("agent", agent, "replace")
      .set("capabilities", offered ?? {}, "replace")
      .set("authMethods", result.optionalList("authMethods", authMethod) ?? NONE, "replace")
      .set("meta", result.optional("_meta", object) ?? null, "replace")
      .set("status", "ready", "request-confirmed"),
  );
}

export const methods: MethodHandlers = {
  initialize: { request: beginConnection, result: foldHandshake },
  ...AUTH_METHODS,
  // Standard, and so not unhandled, though the state holds nothing of them.
  "fs/read_text_file": {},
  "fs/write_text_file": {},
};
