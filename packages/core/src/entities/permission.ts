import { record, variant, variants, type Kind } from "../model/records.js";
import { anything, list, maybe, maybeText, text } from "../model/schemas.js";
import { location, permissionOption, toolCallContent } from "../model/value-schemas.js";
import { field, ID, listOf, META, oneOf, orNull, REQUEST_ID, TIME } from "../model/shape.js";
import type { Maybe, OtherKind, Sent, ToolCallContent, ToolCallLocation } from "../model/values.js";
import { NO_GROUPS } from "../state/collections/groups.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import { PLACED } from "./row.js";

interface RequestedCall extends Sent {
  readonly toolCallId: string;
  readonly title?: Maybe<string>;
  readonly name?: Maybe<string>;
  readonly kind?: Maybe<string>;
  readonly status?: Maybe<string>;
  readonly content?: Maybe<readonly ToolCallContent[]>;
  readonly locations?: Maybe<readonly ToolCallLocation[]>;
}

interface CommandSubject extends Sent {
  readonly type: "command";
  readonly command: string;
  readonly cwd: string;
  readonly toolCallId?: Maybe<string>;
  readonly terminalId?: Maybe<string>;
}

type Subject =
  | CommandSubject
  | (Sent & { readonly type: "tool_call"; readonly toolCall: RequestedCall })
  | (Sent & { readonly type: OtherKind });

const blank = (): string => "";

export const requestedCall = record<RequestedCall>(
  {
    toolCallId: text,
    title: maybeText,
    name: maybeText,
    kind: maybeText,
    status: maybeText,
    content: maybe(list(toolCallContent)),
    locations: maybe(list(location)),
  },
  { toolCallId: blank },
);

const subject = variants<Subject>(
  {
    command: variant<CommandSubject>(
      { command: text, cwd: text, toolCallId: maybeText, terminalId: maybeText },
      { command: blank, cwd: blank },
    ),
    tool_call: variant<Kind<Subject, "tool_call">>(
      { toolCall: requestedCall },
      { toolCall: () => ({ toolCallId: "" }) },
    ),
  },
  variant<Kind<Subject, OtherKind>>({}),
  "_unknown",
);

export const PERMISSION = defineEntity({
  type: "permission",
  list: "permissions",
  scope: "session",
  nulls: "clear",
  fields: {
    key: ID,
    /** Its id on the wire, which a restarted agent may use again. */
    requestId: REQUEST_ID,
    /** The id of the call that it is about, if any. */
    toolCallId: orNull(text),
    /** In v1, that of its call. */
    title: orNull(text, { wire: "title" }),
    description: orNull(text, { wire: "description" }),
    subject: orNull(subject, { wire: "subject" }),
    /** The call as a v1 request described it, which may differ from what the agent announced. */
    toolCall: orNull(requestedCall, { since: 2, compared: false }),
    /** The input that its call had when it was asked, which is what the user rules on. */
    rawInput: field(anything, null, { since: 3, compared: false }),
    /** When it was asked. */
    at: { ...TIME, since: 3 },
    options: listOf(permissionOption, { wire: "options" }),
    /** The option that the user chose. */
    optionId: orNull(text),
    meta: META,
    status: oneOf(["pending", "selected", "cancelled"]),
  },
  facts: PLACED,
  keyOf: ({ key }) => key,
  groupsOf: ({ status }) => (status === "pending" ? ["pending"] : NO_GROUPS),
  copy: (permission) => ({
    key: permission.key,
    requestId: permission.requestId,
    toolCallId: permission.toolCallId,
    title: permission.title,
    description: permission.description,
    subject: permission.subject,
    toolCall: permission.toolCall,
    rawInput: permission.rawInput,
    at: permission.at,
    options: permission.options,
    optionId: permission.optionId,
    meta: permission.meta,
    status: permission.status,
  }),
});

/** One `session/request_permission`. */
export interface Permission extends EntityOf<typeof PERMISSION> {}

/** A session's permission requests, answered ones included. */
export function listPermissions(state: AcpState, sessionId: string): readonly Permission[] {
  return all(dataOf(state, sessionId), PERMISSION);
}
