/** The fields of a tool call that the demo reports, which both versions spell the same. */
export interface CallFields {
  readonly toolCallId: string;
  readonly status?: "pending" | "in_progress" | "completed" | "failed";
  readonly content?: { type: "content"; content: { type: "text"; text: string } }[];
}

export interface NewCall extends CallFields {
  readonly title: string;
  readonly kind: "read" | "search" | "execute";
}

/** What a turn needs from a protocol version. */
export interface Wire {
  readonly hasSubagents: boolean;
  readonly say: (sessionId: string, messageId: string, text: string) => Promise<void>;
  readonly startCall: (sessionId: string, call: NewCall) => Promise<void>;
  readonly updateCall: (sessionId: string, fields: CallFields) => Promise<void>;
  readonly reportChild: (childId: string, title: string, state: "running" | "idle") => Promise<void>;
  /** Whether the user allows the call. */
  readonly ask: (call: NewCall) => Promise<boolean>;
}

export const OPTIONS = [
  { optionId: "allow", name: "Allow", kind: "allow_once" },
  { optionId: "reject", name: "Reject", kind: "reject_once" },
] as const;

/** Plays the same turn for every prompt. It reads no file and runs no command. `pace` is one beat, in ms. */
export async function playTurn(
  wire: Wire,
  sessionId: string,
  pace: number,
  cancelled: AbortSignal,
): Promise<"end_turn" | "cancelled"> {
  const wait = async (beats: number): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve, beats * pace));
    cancelled.throwIfAborted();
  };
  const say = async (speaker: string, text: string): Promise<void> => {
    const messageId = crypto.randomUUID();
    for (const token of text.split(/(?= )/)) {
      await wire.say(speaker, messageId, token);
      await wait(1);
    }
  };
  const use = async (
    caller: string,
    kind: NewCall["kind"],
    title: string,
    text: string,
  ): Promise<boolean> => {
    const toolCallId = crypto.randomUUID();
    await wire.startCall(caller, { toolCallId, kind, title });
    const isAllowed = kind !== "execute" || (await wire.ask({ toolCallId, kind, title }));
    await wait(1);
    if (isAllowed) {
      await wire.updateCall(caller, { toolCallId, status: "in_progress" });
      await wait(12);
    }
    await wire.updateCall(caller, {
      toolCallId,
      status: isAllowed ? "completed" : "failed",
      content: [{ type: "content", content: { type: "text", text: isAllowed ? text : "Not allowed." } }],
    });
    return isAllowed;
  };
  const delegate = async (title: string): Promise<void> => {
    const childId = crypto.randomUUID();
    await wire.reportChild(childId, title, "running");
    try {
      await use(childId, "search", "Search for greet(", "main.js:4");
      await say(childId, "Only main.js calls it.");
    } finally {
      await wire.reportChild(childId, title, "idle");
    }
  };

  try {
    await say(sessionId, "I will read the code, find its callers and run the tests.");
    await use(sessionId, "read", "Read greet.js", 'export const greet = () => "hello";');
    if (wire.hasSubagents) await delegate("Find the callers of greet");
    const hasRun = await use(sessionId, "execute", "npm test", "3 tests passed");
    await say(sessionId, hasRun ? "The tests pass, so greet is safe to change." : "I did not run the tests.");
    return "end_turn";
  } catch (error) {
    if (cancelled.aborted) return "cancelled";
    throw error;
  }
}
