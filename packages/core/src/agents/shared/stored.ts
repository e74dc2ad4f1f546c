import type { Extension } from "../../extensions/define.js";

/** A built-in extension as `getExtension` finds it. The prefix keeps its data apart from that of a user's for the same vendor. */
export function asBuiltIn<Data extends object>(extension: Extension<Data>): Extension<Data> {
  return { ...extension, name: `built-in:${extension.name}` };
}
