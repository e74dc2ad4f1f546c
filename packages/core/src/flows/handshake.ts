import type { MethodHandlers } from "../editing/handlers.js";
import type { Report } from "../editing/report.js";
import type { Transaction } from "../editing/transaction.js";
import { CONNECTION, type Connection } from "../entities/connection.js";
import { authMethod, capabilities } from "../entities/handshake.js";
import { NONE } from "../model/json.js";
import { object, protocolVersion, text } from "../model/schemas.js";
import { fits } from "../model/shape.js";
import { AUTH_METHODS } from "./connection/auth.js";
import { editConnection, setVersion } from "./connection/fold.js";
import { beginConnection, OF_PROCESS } from "./endings.js";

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

const STANDING = ["status", ...OF_PROCESS] as const;

export const methods: MethodHandlers = {
  initialize: {
    request(tx) {
      const { connection } = tx.state;
      beginConnection(tx);
      const isOpen = connection.status === "ready" || connection.status === "auth_required";
      return Object.fromEntries((isOpen ? STANDING : []).map((name) => [name, connection[name]]));
    },
    result: foldHandshake,
    // An agent refuses a second handshake, and the first then stays in effect.
    error: (tx, _, { kept }) =>
      editConnection(tx, (connection) => {
        for (const name of STANDING) {
          const value = kept.source[name];
          if (fits<Connection[typeof name]>(CONNECTION.fields[name], value))
            connection.set(name, value, "request-failed");
        }
      }),
  },
  ...AUTH_METHODS,
  // Standard, and so not unhandled, though the state holds nothing of them.
  "fs/read_text_file": {},
  "fs/write_text_file": {},
};
