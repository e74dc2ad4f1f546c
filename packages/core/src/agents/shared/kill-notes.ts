import { defineExtension, textOf } from "../../toolkit.js";

/** A line that says this and no more. */
const NOTE =
  /^[(<[]?(?:(?:command|execution) (?:was )?(?:cancell?ed|aborted|interrupted)(?: by (?:the )?user)?|(?:cancell?ed|aborted|interrupted) by (?:the )?user|user (?:cancell?ed|aborted|interrupted)(?: the command)?)\.?[)>\]]?$/i;

/** Several agents report a command that a cancel killed as `completed`, with a note before or after its output. */
export const killNotes = defineExtension({
  name: "built-in:kill-notes",
  words: {
    describeToolCall({ call, before }) {
      const wasMarked = before.status === "cancelled" && before.reportedStatus !== "cancelled";
      if (!wasMarked || call.kind !== "execute" || call.reportedStatus !== "completed") return undefined;
      const output = textOf(call.content).trim();
      const ends = [output.split("\n", 1)[0] ?? "", output.slice(output.lastIndexOf("\n") + 1)];
      return ends.some((line) => NOTE.test(line.trimEnd())) ? { status: "cancelled" } : undefined;
    },
  },
});
