import type { ProtocolVersion } from "../../../index.js";
import { textBlock } from "../../builders/calls.js";
import type { Script } from "../../builders/script.js";
import type { Wanted } from "../../judging/wanted.js";
import { casesAbout, type Case, type Sketch } from "../case.js";

const agent = (text: string): Wanted => ({ role: "agent", text });
const user = (text: string): Wanted => ({ role: "user", text });
/** Whether and when a client shows the prompts that it sends itself. */
const ANY_PROMPTS: Wanted = { role: "user", presence: "any" };

/** Whether a client merges a replay or lets it replace the history is its own choice. */
export const REPLAYED = {
  rule: "replay-discards",
  demand: "A replay is the conversation again, and not more of it.",
  see: { 1: "ClientRequest", 2: "ReplayComplete" },
} as const;

function chunk(s: Script, text: string, messageId?: string, kind = "agent_message"): void {
  s.update({ sessionUpdate: `${kind}_chunk`, messageId, content: textBlock(text) });
}

function whole(s: Script, messageId: string, text?: string | null): void {
  s.update({
    sessionUpdate: "agent_message",
    messageId,
    content: typeof text === "string" ? [textBlock(text)] : text,
  });
}

function joining(name: string, ...chunks: string[]): Sketch {
  return {
    name,
    rule: "chunk-appends",
    demand: "A chunk is the next piece of its message, and is added as it is.",
    see: "ContentChunk",
    steps(s, expect) {
      s.say(...chunks);
      expect(agent(chunks.join("")));
    },
  };
}

function untorn(between: string, write: (s: Script) => unknown): Sketch {
  return {
    name: `${between} does not tear a message`,
    rule: "chunk-appends",
    demand: "Chunks with the same messageId are one message.",
    see: "ContentChunk.messageId",
    steps(s, expect) {
      s.toolCall("t", { title: "Build", status: "in_progress" });
      chunk(s, "Hel", "m");
      write(s);
      chunk(s, "lo", "m");
      expect(agent("Hello"));
    },
  };
}

const BOTH: readonly Sketch[] = [
  joining("chunks keep the white space at their edges", "Hello", " world ", "again\n"),
  joining("a chunk of white space alone is text", "Hello", " ", "world", "\n\n", "Next"),
  joining("a chunk that repeats the last one is text", "ha", "ha", "haha!"),
  untorn("a usage update", (s) => s.update({ sessionUpdate: "usage_update", used: 1, size: 9 })),
  untorn("an earlier call's progress", (s) => s.updateToolCall("t", { status: "completed" })),
  {
    name: "another messageId starts another message",
    rule: "first-seen",
    demand: "Chunks with different ids are different messages, also if nothing comes between them.",
    see: { 1: "ContentChunk.messageId", 2: "MessageId" },
    steps(s, expect) {
      s.say("First.").say("Second.");
      expect(agent("First."), agent("Second."));
    },
  },
  {
    name: "a thought is no part of the answer",
    rule: "first-seen",
    demand: "The agent's reasoning and its response are different kinds of update.",
    see: "SessionUpdate",
    steps(s, expect) {
      s.think("Let me", " see.").say("Yes.");
      expect({ role: "thought", text: "Let me see." }, agent("Yes."));
    },
  },
  {
    ...REPLAYED,
    name: "a replay does not double the history",
    steps(s, expect) {
      chunk(s, "Hello", "m");
      s.replay(() => chunk(s, "Hello", "m"));
      expect(agent("Hello"));
    },
  },
  {
    name: "a replay that fails leaves the old history",
    rule: "replay-restores",
    steps(s, expect) {
      s.say("Old").replay(() => s.say("Half"), "fails");
      expect(agent("Old"));
    },
  },
];

const SHARED_ID: Sketch = {
  name: "a thought and an answer with one id are two messages",
  rule: "first-seen",
  steps(s, expect) {
    chunk(s, "Hm.", "m", "agent_thought");
    chunk(s, "Yes.", "m");
    expect({ role: "thought", text: "Hm." }, agent("Yes."));
  },
};

const ONLY_V1: readonly Sketch[] = [
  SHARED_ID,
  {
    name: "neighbouring chunks without an id are one message",
    rule: "chunk-appends",
    demand: "A chunk is a piece of a streamed message, and its id is optional.",
    see: "ContentChunk",
    steps(s, expect) {
      for (const text of ["Hello", " world"]) chunk(s, text);
      expect(agent("Hello world"));
    },
  },
  {
    name: "the reply to a later prompt is not glued to the one before",
    rule: "first-seen",
    demand: "The response to a prompt ends its turn, and what follows the next prompt answers that one.",
    see: "PromptResponse",
    needs: "prompts",
    steps(s, expect) {
      for (const text of ["First.", "Second."]) {
        chunk(s.prompt("Go"), text);
        s.endTurn();
      }
      expect(ANY_PROMPTS, agent("First."), agent("Second."));
    },
  },
  {
    name: "a new call splits a reply without ids, and an old one's progress does not",
    rule: "first-seen",
    steps(s, expect) {
      chunk(s, "Looking.");
      chunk(s.toolCall("t", { title: "Read" }), "Do");
      chunk(s.updateToolCall("t", { status: "completed" }), "ne.");
      expect(agent("Looking."), agent("Done."));
    },
  },
  {
    name: "an empty chunk neither makes a message nor tears one",
    rule: "chunk-appends",
    steps(s, expect) {
      chunk(s, "Hel");
      chunk(s, "", undefined, "agent_thought");
      chunk(s, "lo");
      expect(agent("Hello"));
    },
  },
  {
    name: "a prompt that the agent echoes shows once",
    rule: "echo-absorbed",
    needs: "prompts",
    steps(s, expect) {
      chunk(s.prompt("Go"), "Go", undefined, "user_message");
      expect(user("Go"));
    },
  },
  {
    name: "a queued prompt tears no reply, and stands where its turn starts",
    rule: "prompt-queued",
    needs: "prompts",
    steps(s, expect) {
      chunk(s.prompt("One"), "Fir");
      chunk(s.queuePrompt("Two"), "st.");
      chunk(s.endTurn(), "Second.");
      expect(user("One"), agent("First."), user("Two"), agent("Second."));
    },
  },
];

function shownOnce(order: string, write: (respond: () => void, echo: () => void) => unknown): Sketch {
  return {
    name: `a prompt shows once if its echo comes ${order} its response`,
    rule: "prompt-bound",
    demand: "The agent echoes each prompt under the id in its response, before or after that response.",
    see: "PromptResponse.messageId",
    needs: "prompts",
    steps(s, expect, wire) {
      const reply = wire.request("client", "session/prompt", {
        sessionId: s.sessionId,
        prompt: [textBlock("Go")],
      });
      write(
        () => reply.resolve({ messageId: "u" }),
        () => chunk(s, "Go", "u", "user_message"),
      );
      expect(user("Go"));
    },
  };
}

const ONLY_V2: readonly Sketch[] = [
  { ...SHARED_ID, demand: "Each type of message has ids of its own.", see: "MessageId" },
  shownOnce("after", (respond, echo) => [respond(), echo()]),
  shownOnce("before", (respond, echo) => [echo(), respond()]),
  untorn("a new call", (s) => s.toolCall("u", { title: "Read" })),
  {
    name: "the chunks of two messages can interleave",
    rule: "chunk-appends",
    demand: "A chunk belongs to the message with its id, which need not be the last.",
    see: "ContentChunk.messageId",
    steps(s, expect) {
      for (const piece of ["1", "2"]) for (const id of ["a", "b"]) chunk(s, id + piece, id);
      expect(agent("a1a2"), agent("b1b2"));
    },
  },
  {
    name: "a whole message replaces its chunks, and later chunks add to it",
    rule: "replace",
    demand: "An update's content takes the place of all that the message had.",
    see: "AgentMessage",
    steps(s, expect) {
      chunk(s, "Draft", "m");
      whole(s, "m", "Final");
      expect(agent("Final"));
      chunk(s, ".", "m");
      expect(agent("Final."));
    },
  },
  {
    name: "a message keeps its content if that is omitted, and loses it to a null",
    rule: "null-clears",
    demand: "Omitted content stays, and null clears it.",
    see: "AgentMessage",
    steps(s, expect) {
      chunk(s, "Draft", "m");
      whole(s, "m");
      expect(agent("Draft"));
      whole(s, "m", null);
      expect(agent(""));
    },
  },
  {
    name: "a prompt that is held or refused is no message",
    rule: "prompt-waits",
    needs: "prompts",
    steps(s, expect) {
      s.prompt("One").refusePrompt("No").queuePrompt("Two").say("First.");
      expect(user("One"), agent("First."));
      s.endTurn();
      expect(user("One"), agent("First."), user("Two"));
    },
  },
];

export function messageCases(version: ProtocolVersion): Case[] {
  return casesAbout("messages", "chunks", version, [...BOTH, ...(version === 1 ? ONLY_V1 : ONLY_V2)]);
}
