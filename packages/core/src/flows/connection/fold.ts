import { Editor } from "../../editing/editor.js";
import type { Transaction } from "../../editing/transaction.js";
import type { ProtocolVersion } from "../../model/events.js";
import type { Rule } from "../../model/rules.js";
import { openSession } from "../../editing/sessions.js";
import { listSessions } from "../../entities/session.js";
import { adoptOrphans } from "../calls/fold.js";
import { CONNECTION, type Connection } from "../../entities/connection.js";
import { AUTH_REQUIRED } from "../../entities/request-error.js";

export function editConnection(tx: Transaction, change: (connection: Editor<Connection>) => void): void {
  const { state } = tx;
  const connection = new Editor(tx, state, CONNECTION, "", state.connection);
  change(connection);
  state.connection = connection.value;
}

export function setVersion(tx: Transaction, version: ProtocolVersion, rule: Rule): void {
  const adoptsOrphans = tx.state.connection.protocolVersion === null && version === 2;
  editConnection(tx, (connection) => connection.set("protocolVersion", version, rule));
  if (adoptsOrphans) for (const { id } of listSessions(tx.state)) adoptOrphans(tx, openSession(tx, id));
}

export function inferVersion(tx: Transaction, version: ProtocolVersion | undefined): void {
  if (tx.state.connection.protocolVersion === null && version !== undefined)
    setVersion(tx, version, "version-inferred");
}

/** The status follows it, on a connection that is open. */
export function setAuthState(connection: Editor<Connection>, authState: string, rule: Rule): void {
  const { status, error } = connection.set("authState", authState, rule).value;
  if (authState === "unauthenticated") {
    if (status !== "closed") connection.set("status", "auth_required", rule);
  } else if (status === "auth_required" && (authState === "authenticated" || authState === "not_required")) {
    connection.set("status", "ready", rule);
    if (error?.code === AUTH_REQUIRED) connection.set("error", null, rule);
  }
}
