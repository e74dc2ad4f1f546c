import { digText, type JsonObject } from "../../toolkit.js";

/** The git patch that is sent beside a v1 diff, whose texts are then placeholders. */
export function patchOf(diff: JsonObject): string | undefined {
  return digText(diff, "_meta", "jetbrains", "air", "diffPatch", "text");
}
