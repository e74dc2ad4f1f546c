import { dig, type JsonObject } from "../../toolkit.js";

/** v1 has no operation. Codex and Gemini give it in `_meta`, since an empty text could be an empty file. */
export function operationOf(diff: JsonObject): "add" | "delete" | undefined {
  const kind = dig(diff, "_meta", "kind");
  return kind === "add" || kind === "delete" ? kind : undefined;
}
