import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { fieldsOf, setSession } from "../../editing/sessions.js";
import { removeIfGhost } from "../sessions/removal.js";
import { editConnection, setAuthState } from "./fold.js";
import { AUTH_REQUIRED, NOT_FOUND, type RequestError } from "../../entities/request-error.js";

/** The requests whose failure a user must hear of, and the prompt, whose turn has its error. */
const SHOWN =
  /^(?:initialize|authenticate|logout|auth\/log(?:in|out)|session\/(?!request_permission|status))/;
/** A client may name any session in these, so their failure is no sign that there is one. */
const NAMES_ANY = /^session\/(?:load|resume|delete)$/;
const OPENS = /^session\/(?:new|fork|load|resume)$/;

export function noteFailure(
  tx: Transaction,
  method: string,
  data: OpenSession | undefined,
  error: RequestError,
): void {
  if (!SHOWN.test(method)) return;
  const rule = "request-failed";
  const isPrompt = method === "session/prompt";
  const needsLogin = error.code === AUTH_REQUIRED;
  const isGhost =
    data && !isPrompt && (error.code === NOT_FOUND || NAMES_ANY.test(method)) && removeIfGhost(tx, data);
  if (data && !isGhost && !isPrompt) setSession(tx, data, "error", error, rule);
  editConnection(tx, (connection) => {
    if (needsLogin || (!isPrompt && (!data || isGhost || OPENS.test(method))))
      connection.set("error", error, rule);
    if (needsLogin) setAuthState(connection, "unauthenticated", rule);
    else if (method === "initialize" && connection.value.status === "connecting")
      connection.set("status", "closed", rule);
  });
}

export function noteSuccess(tx: Transaction, method: string, data: OpenSession | undefined): void {
  const { connection: known } = tx.state;
  const hasFailed = known.error || known.status === "auth_required" || (data && fieldsOf(tx, data).error);
  if (!hasFailed || !SHOWN.test(method)) return;
  const rule = "request-confirmed";
  if (data) setSession(tx, data, "error", null, rule);
  editConnection(tx, (connection) => {
    const { status, error } = connection.value;
    // A user can sign in outside ACP. Some agents open sessions for anyone, and then only a prompt proves it.
    const isProof = method === "session/prompt" || (OPENS.test(method) && error?.method !== "session/prompt");
    if (status === "auth_required" && isProof) setAuthState(connection, "authenticated", rule);
    if (error?.method === method || (OPENS.test(method) && connection.value.status !== "auth_required"))
      connection.set("error", null, rule);
  });
}
