import type { MethodHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import type { Transaction } from "../../editing/transaction.js";
import { NONE } from "../../model/json.js";
import { named, object, protocolVersion, text } from "../../model/schemas.js";
import { AUTH_METHODS } from "./auth.js";
import { beginConnection } from "./endings.js";
import { editConnection, setVersion } from "./fold.js";

export { CONNECTION as entity } from "./connection.js";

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
  const capabilities =
    result.optional("capabilities", object) ?? result.optional("agentCapabilities", object);
  editConnection(tx, (connection) =>
    connection
      .set("agent", agent, "replace")
      .set("capabilities", capabilities ?? {}, "replace")
      .set("authMethods", result.optionalList("authMethods", named) ?? NONE, "replace")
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
