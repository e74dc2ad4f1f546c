import type { MethodHandler, MethodHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import type { Transaction } from "../../editing/transaction.js";
import { NONE } from "../../model/json.js";
import { text } from "../../model/schemas.js";
import { editConnection, setAuthState } from "./fold.js";
import { account } from "../../entities/handshake.js";

const signsIn: MethodHandler = {
  request: (tx, { params }) =>
    editConnection(tx, (connection) =>
      connection
        .set("signingIn", true, "request-sent")
        .set("authMethodId", params.optional("methodId", text) ?? null, "request-sent"),
    ),
  result: (tx) =>
    editConnection(tx, (connection) => {
      setAuthState(connection, "authenticated", "request-confirmed");
      connection.set("signingIn", false, "request-confirmed").set("error", null, "request-confirmed");
    }),
  error: (tx) => editConnection(tx, (connection) => connection.set("signingIn", false, "request-failed")),
};

const signsOut: MethodHandler = {
  result: (tx) =>
    editConnection(tx, (connection) => {
      setAuthState(connection, "unauthenticated", "request-confirmed");
      connection.set("authMethodId", null, "request-confirmed").set("accounts", NONE, "request-confirmed");
    }),
};

function foldAuthStatus(tx: Transaction, status: Report): void {
  editConnection(tx, (connection) => {
    setAuthState(connection, status.optional("state", text) ?? "unknown", "replace");
    connection.set("accounts", status.optionalList("accounts", account) ?? NONE, "replace");
  });
}

export const AUTH_METHODS: MethodHandlers = {
  authenticate: signsIn,
  "auth/login": signsIn,
  logout: signsOut,
  "auth/logout": signsOut,
  "auth/status": { result: foldAuthStatus },
  "auth/status_update": { request: (tx, { params }) => foldAuthStatus(tx, params) },
};
