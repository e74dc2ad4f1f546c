// The two agents, each in a process of its own: `agents.ts parent|child MS`, where MS stands for a second.
import { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { textOf } from "@acp-fold/core";
import * as acp from "@agentclientprotocol/sdk";

const [role, second] = process.argv.slice(2);
const work = (seconds: number): Promise<void> => setTimeout(seconds * Number(second));

async function parent(prompt: string, host: acp.AgentContext): Promise<string> {
  const delegate = (task: string): Promise<{ taskId: string }> =>
    host.request("_host/delegate", { to: "child", prompt: task });

  if (!prompt.startsWith("Delegated task")) return `I delegated ${(await delegate("Find the bug")).taskId}.`;
  const result = prompt.split("\n")[1];
  if (result !== "FINAL-B") return `I was woken with ${result}.`;
  const { taskId } = await delegate("Fix the bug");
  await work(5);
  const seen = await host.request("_host/look", { taskId });
  return `I was woken with ${result}, sent ${taskId}, and five seconds later saw ${JSON.stringify(seen)}.`;
}

/** Each task takes two runs. The first queues the second, and ends with a note that is not the result. */
const CHILD_RUNS = new Map([
  ["Find the bug", { seconds: 1, says: "HANDOFF-A", next: "Finish the search" }],
  ["Finish the search", { seconds: 1, says: "FINAL-B" }],
  ["Fix the bug", { seconds: 1, says: "HANDOFF-C", next: "Finish the fix" }],
  ["Finish the fix", { seconds: 14, says: "FINAL-D" }],
]);

async function child(prompt: string, host: acp.AgentContext): Promise<string> {
  const run = CHILD_RUNS.get(prompt);
  if (!run) throw new Error(`The child has no script for "${prompt}".`);
  await work(run.seconds);
  if (run.next) await host.request("_host/continue", { prompt: run.next });
  return run.says;
}

acp
  .agent()
  .onRequest("initialize", () => ({ protocolVersion: 1 }))
  .onRequest("session/new", () => ({ sessionId: crypto.randomUUID() }))
  .onRequest("session/prompt", async ({ params: { sessionId, prompt }, client }) => {
    const text = await (role === "parent" ? parent : child)(textOf(prompt), client);
    await client.notify("session/update", {
      sessionId,
      update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text } },
    });
    return { stopReason: "end_turn" };
  })
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
