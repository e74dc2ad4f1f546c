import type { TranscriptItem } from "../views/conversation/transcript.js";
import type { ContentBlock, Permission } from "../index.js";
import { inputOf } from "../model/input.js";
import { digText, isObject } from "../model/json.js";
import { isLive, isUnfinished } from "../model/status.js";
import type { DataPart, ToolCallPart, UserPart } from "./types.js";

export function dataPart(item: TranscriptItem, id = item.key): DataPart {
  return { type: "data", id, name: item.type, data: item };
}

function partOfBlock(block: ContentBlock, id: string): UserPart | undefined {
  const source = block.type === "resource" ? block["resource"] : block;
  const [text, uri, mimeType] = [
    digText(source, "text"),
    digText(source, "uri"),
    digText(source, "mimeType"),
  ];
  const bytes = digText(source, "data") ?? digText(source, "blob");
  if (block.type === "text" && text !== undefined) return { type: "text", id, text };
  if (block.type === "image" && bytes && mimeType)
    return { type: "image", id, image: `data:${mimeType};base64,${bytes}` };
  const filename = digText(block, "name") ?? uri;
  const file = { type: "file", id, ...(filename && { filename }) } as const;
  if (bytes) return { ...file, data: bytes, mimeType: mimeType ?? "application/octet-stream" };
  if (text !== undefined) {
    // Through UTF-8, since `encodeURIComponent` throws on half a character.
    const data = `data:text/plain;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(text)))}`;
    return { ...file, data, mimeType: mimeType ?? "text/plain" };
  }
  return uri
    ? { ...file, data: uri, sourceType: "url", mimeType: mimeType ?? "application/octet-stream" }
    : undefined;
}

/** A block of an unknown kind gives a data part with the whole item. */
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

export function toolCallPart(item: TranscriptItem<"toolCall" | "task">): ToolCallPart {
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
