import { isObject } from "./json.js";
import { record, variant, variants, type Kind } from "./records.js";
import {
  anything,
  anyList,
  conforms,
  list,
  maybe,
  maybeText,
  mend,
  mendable,
  mostly,
  nullable,
  number,
  object,
  optional,
  passing,
  struct,
  testOf,
  text,
} from "./schemas.js";
import type {
  BackgroundWork,
  ContentBlock,
  Controls,
  Failure,
  JsonObject,
  OtherKind,
  PermissionOption,
  PlanEntry,
  ToolCallContent,
  ToolCallLocation,
} from "./values.js";

// The checks of the types in values.ts.

type Block<Type> = Kind<ContentBlock, Type>;
type Output<Type> = Kind<ToolCallContent, Type>;
type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

const optionalText = optional(text);
/** In a kind that ACP does not list, a familiar key may mean something else, and must be kept. */
const unchecked = passing<string | undefined>(() => true);

const annotations = maybe(
  record<NonNullable<ContentBlock["annotations"]>>({
    audience: maybe(list(text)),
    priority: maybe(number),
    lastModified: maybeText,
  }),
);
const block = { text: optionalText, annotations };
const media = { ...block, data: text, mimeType: text, uri: maybeText };

const icon = record<ItemOf<Block<"resource_link">["icons"]>>({
  src: text,
  mimeType: maybeText,
  sizes: maybe(list(text)),
  theme: maybeText,
});

const resource = record<Block<"resource">["resource"]>(
  { uri: text, mimeType: maybeText, text: optionalText, blob: optionalText },
  { uri: () => "" },
);

const isBareText = (sent: JsonObject): boolean =>
  sent["type"] === "text" && typeof sent["text"] === "string" && sent["annotations"] === undefined;

export const contentBlock = mostly(
  isBareText,
  variants<ContentBlock>(
    {
      text: variant<Block<"text">>({ text, annotations }),
      image: variant<Block<"image">>(media),
      audio: variant<Block<"audio">>(media),
      resource_link: variant<Block<"resource_link">>(
        {
          ...block,
          uri: text,
          name: text,
          title: maybeText,
          description: maybeText,
          mimeType: maybeText,
          size: maybe(number),
          icons: maybe(list(icon)),
        },
        { name: ({ uri }) => uri },
      ),
      resource: variant<Block<"resource">>({ ...block, resource }),
      skill: variant<Block<"skill">>({ ...block, name: text }, { name: () => "" }),
    },
    variant<Block<OtherKind>>({ text: unchecked, annotations }),
  ),
);

export const v1Diff = struct({ path: text, oldText: maybeText, newText: nullable(text) });
export const v2Diff = struct({ changes: anyList });

const diffFields = variant<Output<"diff">>({
  terminalId: optionalText,
  path: optionalText,
  oldText: maybeText,
  newText: maybeText,
  changes: optional(
    list(
      record<ItemOf<Output<"diff">["changes"]>>({
        operation: text,
        path: optionalText,
        oldPath: maybeText,
        fileType: maybeText,
        mimeType: maybeText,
      }),
    ),
  ),
  patch: maybe(
    record<NonNullable<Output<"diff">["patch"]>>({ format: text, text }, { format: () => "git_patch" }),
  ),
});

// A bad `oldText` is not left out, since that would turn an edit into a new file.
const isDiff = (sent: unknown): boolean => conforms(v1Diff, sent) || conforms(v2Diff, sent);
const diff = mendable(
  passing<Output<"diff">>((sent) => isDiff(sent) && conforms(diffFields, sent)),
  (sent, lost) => (isDiff(sent) ? mend(diffFields, sent, lost) : undefined),
);

const isBlock = testOf(contentBlock);

export const toolCallContent = mostly(
  (sent) => sent["type"] === "content" && sent["terminalId"] === undefined && isBlock(sent["content"]),
  variants<ToolCallContent>(
    {
      content: variant<Output<"content">>({ terminalId: optionalText, content: contentBlock }),
      diff,
      terminal: variant<Output<"terminal">>({ terminalId: text }),
      session: variant<Output<"session">>({ terminalId: optionalText, sessionId: text }),
    },
    variant<Output<OtherKind>>({ terminalId: unchecked }),
  ),
);

const WORK_IDS = new Map<unknown, string>([
  ["terminal", "terminalId"],
  ["tool_call", "toolCallId"],
  ["subagent", "sessionId"],
]);

export const backgroundWork = passing<BackgroundWork>(
  (sent) => isObject(sent) && conforms(text, sent[WORK_IDS.get(sent["type"]) ?? "type"]),
);

export const location = mostly(
  ({ path, line }) => typeof path === "string" && Number.isFinite(line ?? 0),
  record<ToolCallLocation>({ path: text, line: maybe(number) }),
);
export const permissionOption = record<PermissionOption>({ optionId: text, name: text, kind: text });
export const planEntry = record<PlanEntry>({ content: text, priority: optionalText, status: text });
export const controls = record<Controls>({ cancel: maybe(object) });

export const NO_REASON = "The agent gave no reason.";
export const failure = record<Failure>(
  { code: maybe(number), message: text, data: anything },
  { message: () => NO_REASON },
);

/** The checks of a `Named`. */
export const NAMED = { name: text, description: maybeText };
