import type { Permission, TranscriptItem } from "../views/index.js";
import type { ContentBlock } from "../model/values.js";
import { inputOf } from "../model/input.js";
import { isObject } from "../model/json.js";
import { isLive, isUnfinished } from "../model/status.js";
import type { DataPart, ToolCallPart, UserPart } from "./types.js";

const BYTES = "application/octet-stream";

export function dataPart(item: TranscriptItem, id = item.key): DataPart {
  return { type: "data", id, name: item.type, data: item };
}

function partOfBlock(block: ContentBlock, id: string): UserPart | undefined {
  const file = { type: "file", id } as const;
  switch (block.type) {
    case "text":
      return { type: "text", id, text: block.text };
    case "image":
      return { type: "image", id, image: `data:${block.mimeType};base64,${block.data}` };
    case "audio":
      return { ...file, data: block.data, mimeType: block.mimeType };
    case "resource_link":
      return {
        ...file,
        filename: block.name,
        data: block.uri,
        sourceType: "url",
        mimeType: block.mimeType ?? BYTES,
      };
    case "resource": {
      const { uri: filename, blob, text = "", mimeType } = block.resource;
      if (blob !== undefined) return { ...file, filename, data: blob, mimeType: mimeType ?? BYTES };
      // `encodeURIComponent` throws on half a character.
      const data = `data:text/plain;charset=utf-8,${encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd"))}`;
      return { ...file, filename, data, mimeType: mimeType ?? "text/plain" };
    }
    default:
      return undefined;
  }
}

/** A block of another kind gives a data part with the whole item. */
export function contentParts(item: TranscriptItem<"message" | "prompt" | "rejectedPrompt">): UserPart[] {
  return item.value.content.map((block, index) => {
    const id = `${item.key}/${index}`;
    return partOfBlock(block, id) ?? dataPart(item, id);
  });
}

function approvalOf({ key, options, optionId, status }: Permission): NonNullable<ToolCallPart["approval"]> {
  const chosen = options.find((option) => option.optionId === optionId);
  return {
    id: key,
    options: options.map(({ optionId: id, kind, name }) => ({
      id,
      kind: kind.replace(/^(allow|reject)_/, "$1-"),
      label: name,
    })),
    ...(optionId !== null && { optionId, approved: chosen?.kind.startsWith("allow") === true }),
    ...(status === "cancelled" && { resolution: "cancelled" }),
  };
}

/** Whatever is in a state came as JSON. */
function isArgs(input: unknown): input is ToolCallPart["args"] {
  return isObject(input);
}

export function isWorking(item: TranscriptItem<"toolCall" | "task">): boolean {
  return item.type === "task" ? isLive(item.value) : isUnfinished(item.value);
}

const artifacts = new WeakMap<object, ToolCallPart["artifact"]>();

/** The call or the task behind a `tool-call` part, whose `artifact` assistant-ui types as unknown. */
export function itemOf({ artifact }: { readonly artifact?: unknown }): ToolCallPart["artifact"] {
  const item = isObject(artifact) ? artifacts.get(artifact) : undefined;
  if (!item)
    throw new TypeError("itemOf takes a tool-call part that toThreadMessages made, and not a copy of one.");
  return item;
}

export function toolCallPart(item: TranscriptItem<"toolCall" | "task">): ToolCallPart {
  artifacts.set(item, item);
  const [toolName, input, result] =
    item.type === "task"
      ? ["task", { title: item.value.title }, item.value.result ?? ""]
      : [item.value.name ?? item.value.title ?? item.value.kind, inputOf(item.value), item.output.text];
  const args = isArgs(input) ? input : {};
  const permission = item.children.findLast((child) => child.type === "permission");
  return {
    type: "tool-call",
    toolCallId: item.key,
    toolName,
    args,
    argsText: JSON.stringify(args),
    artifact: item,
    ...(isWorking(item)
      ? result && { result, isPreliminary: true }
      : { result, isError: item.value.status === "failed" }),
    ...(permission && { approval: approvalOf(permission.value) }),
  };
}
