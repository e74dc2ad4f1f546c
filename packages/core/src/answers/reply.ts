import { listFields, type FormValues } from "../model/form.js";
import type { PendingRequest } from "../views/index.js";
import { quote } from "../model/diagnostics.js";
import type { JsonObject, PermissionOption } from "../model/values.js";
import { checkValues, someOf } from "./values.js";

/** What the user did with a request, in words that suit any agent. */
export type Reply =
  | { readonly action: "select"; readonly optionId: string }
  | { readonly action: "accept"; readonly content: FormValues }
  | { readonly action: "decline"; readonly feedback?: string | undefined }
  | { readonly action: "cancel" };

export const PERMISSION_METHOD = "session/request_permission";
export const FORM_METHOD = "elicitation/create";

export const isStandard = (method: string): boolean => method === PERMISSION_METHOD || method === FORM_METHOD;

const idsOf = (options: readonly PermissionOption[]): string[] => options.map(({ optionId }) => optionId);

/** Throws a `TypeError` for a reply that the request does not allow. */
export function checkReply(request: PendingRequest, reply: Reply): void {
  switch (reply?.action) {
    case "select": {
      const offered = idsOf(request.options);
      if (offered.includes(reply.optionId)) return;
      const hint = offered.length > 0 ? `It has ${someOf(offered)}` : "Use answer, decline or dismiss";
      throw new TypeError(`The request has no option ${quote(reply.optionId)}. ${hint}.`);
    }
    case "accept":
      return checkValues(request.type === "elicitation" ? listFields(request) : [], reply.content);
    case "decline":
      if (typeof (reply.feedback ?? "") === "string") return;
      throw new TypeError(`Feedback is text, but this is ${quote(reply.feedback)}.`);
    case "cancel":
      return;
    default:
      throw new TypeError('A reply\'s action is "select", "accept", "decline" or "cancel".');
  }
}

export function outcomeOf(optionId: string | undefined): JsonObject {
  return { outcome: optionId === undefined ? { outcome: "cancelled" } : { outcome: "selected", optionId } };
}

/** Only an option that holds for this once is chosen on the user's behalf. */
function optionFor(
  options: readonly PermissionOption[],
  reply: Reply,
  defaults: readonly string[],
): string | undefined {
  if (reply.action === "select") return reply.optionId;
  if (reply.action === "cancel") return undefined;
  const wanted = reply.action === "decline" ? "reject_once" : "allow_once";
  const once = idsOf(options.filter(({ kind }) => kind === wanted));
  const usual = once.find((id) => defaults.includes(id));
  if (reply.action === "decline") return usual ?? once[0];
  const { optionId, ...rest } = reply.content;
  if (Object.values(rest).some((value) => value !== undefined)) throw unwritten(PERMISSION_METHOD);
  if (typeof optionId === "string") return optionId;
  if (usual !== undefined || once.length === 1) return usual ?? once[0];
  throw new TypeError(`The request has no one way to approve it. Select one of ${someOf(idsOf(options))}.`);
}

export function unwritten(method: string): TypeError {
  return new TypeError(`The extension that reads this ${method} has no answer function to write its result.`);
}

/** The result in ACP's own form. */
export function standardResult(
  request: PendingRequest,
  reply: Reply,
  defaults: readonly string[],
): JsonObject {
  if (request.type === "permission" || request.method === PERMISSION_METHOD || reply.action === "select")
    return outcomeOf(optionFor(request.options, reply, defaults));
  const { action } = reply;
  return action === "accept" && request.mode !== "url" ? { action, content: reply.content } : { action };
}
