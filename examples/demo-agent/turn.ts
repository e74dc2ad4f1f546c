import * as z from "zod";

/** The fields of a tool call that the demo reports, which both versions spell the same. */
export interface CallFields {
  readonly toolCallId: string;
  readonly status?: "pending" | "in_progress" | "completed" | "failed";
  readonly content?: { type: "content"; content: { type: "text"; text: string } }[];
}

export interface NewCall extends CallFields {
  readonly title: string;
  readonly kind: "read" | "search" | "edit" | "execute";
  readonly rawInput?: { command: string };
}

export interface Step {
  readonly content: string;
  readonly priority: "medium";
  readonly status: "pending" | "in_progress" | "completed";
}

/** A change to a file of one line. */
export interface Edit {
  readonly path: string;
  readonly oldText: string;
  readonly newText: string;
}

/** A form with one choice to make. */
export interface Question {
  readonly mode: "form";
  readonly message: string;
  readonly requestedSchema: {
    type: "object";
    properties: { choice: { type: "string"; title: string; enum: string[] } };
    required: ["choice"];
  };
}

type ChunkKind = "agent_message_chunk" | "agent_thought_chunk";

/** What a turn needs from a protocol version. */
export interface Wire {
  readonly hasSubagents: boolean;
  readonly say: (sessionId: string, kind: ChunkKind, messageId: string, text: string) => Promise<void>;
  readonly plan: (steps: Step[]) => Promise<void>;
  readonly completeEdit: (toolCallId: string, edit: Edit) => Promise<void>;
  readonly startCall: (sessionId: string, call: NewCall) => Promise<void>;
  readonly updateCall: (sessionId: string, fields: CallFields) => Promise<void>;
  readonly reportChild: (childId: string, title: string, state: "running" | "idle") => Promise<void>;
  /** Whether the user allows the call. */
  readonly ask: (call: NewCall) => Promise<boolean>;
  readonly elicit: (question: Question) => Promise<{ readonly action: string; readonly content?: unknown }>;
}

/** The mode, less its id, which the versions spell differently. */
export function modeOption(isTrusted: boolean): {
  name: string;
  category: string;
  type: "select";
  currentValue: string;
  options: { value: string; name: string }[];
} {
  const options = [
    { value: "ask", name: "Ask first" },
    { value: "auto", name: "Run commands" },
  ];
  return {
    name: "Mode",
    category: "mode",
    type: "select",
    currentValue: isTrusted ? "auto" : "ask",
    options,
  };
}

export const OPTIONS = [
  { optionId: "allow", name: "Allow", kind: "allow_once" },
  { optionId: "reject", name: "Reject", kind: "reject_once" },
] as const;

/** What a script can do. Each move takes its time, and throws once the turn is cancelled. */
export interface Moves extends Pick<Wire, "plan"> {
  readonly say: (text: string) => Promise<void>;
  readonly think: (text: string) => Promise<void>;
  /** Gives whether the call was allowed. */
  readonly use: (kind: NewCall["kind"], title: string, output: string) => Promise<boolean>;
  readonly edit: (title: string, edit: Edit) => Promise<void>;
  readonly delegate: (title: string, work: (child: Moves) => Promise<void>) => Promise<void>;
  /** Gives `undefined` if the user does not choose. */
  readonly choose: (message: string, title: string, choices: string[]) => Promise<string | undefined>;
}

export type Script = (moves: Moves) => Promise<void>;

function movesOf(wire: Wire, sessionId: string, wait: (beats: number) => Promise<void>): Moves {
  const stream = async (kind: ChunkKind, text: string): Promise<void> => {
    const messageId = crypto.randomUUID();
    for (const token of text.split(/(?= )/)) {
      await wire.say(sessionId, kind, messageId, token);
      await wait(1);
    }
  };
  return {
    plan: wire.plan,
    say: (text) => stream("agent_message_chunk", text),
    think: (text) => stream("agent_thought_chunk", text),
    async use(kind, title, text) {
      const toolCallId = crypto.randomUUID();
      const call = { toolCallId, kind, title, ...(kind === "execute" && { rawInput: { command: title } }) };
      await wire.startCall(sessionId, call);
      const isAllowed = kind !== "execute" || (await wire.ask(call));
      await wait(1);
      if (isAllowed) {
        await wire.updateCall(sessionId, { toolCallId, status: "in_progress" });
        await wait(12);
      }
      await wire.updateCall(sessionId, {
        toolCallId,
        status: isAllowed ? "completed" : "failed",
        content: [{ type: "content", content: { type: "text", text: isAllowed ? text : "Not allowed." } }],
      });
      return isAllowed;
    },
    async edit(title, edit) {
      const toolCallId = crypto.randomUUID();
      await wire.startCall(sessionId, { toolCallId, kind: "edit", title, status: "in_progress" });
      await wait(6);
      await wire.completeEdit(toolCallId, edit);
    },
    async delegate(title, work) {
      if (!wire.hasSubagents) return;
      const childId = crypto.randomUUID();
      await wire.reportChild(childId, title, "running");
      try {
        await work(movesOf(wire, childId, wait));
      } finally {
        await wire.reportChild(childId, title, "idle");
      }
    },
    async choose(message, title, choices) {
      const { content } = await wire.elicit({
        mode: "form",
        message,
        requestedSchema: {
          type: "object",
          properties: { choice: { type: "string", title, enum: choices } },
          required: ["choice"],
        },
      });
      await wait(1);
      return z.object({ choice: z.enum(choices) }).safeParse(content).data?.choice;
    },
  };
}

/** Plays the same turn for every prompt. It reads no file and runs no command. `pace` is one beat, in ms. */
export async function playTurn(
  wire: Wire,
  sessionId: string,
  script: Script,
  pace: number,
  cancelled: AbortSignal,
): Promise<"end_turn" | "cancelled"> {
  const wait = async (beats: number): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve, beats * pace));
    cancelled.throwIfAborted();
  };
  try {
    await script(movesOf(wire, sessionId, wait));
    return "end_turn";
  } catch (error) {
    if (cancelled.aborted) return "cancelled";
    throw error;
  }
}
