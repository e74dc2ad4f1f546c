import { createStore, listMessages, tap, textOf } from "@acp-fold/core";
import * as acp from "@agentclientprotocol/sdk";
import * as z from "zod";
import { spawnAgent, type Command } from "../client/spawn.js";
import type { Scheduler } from "./scheduler.js";

export interface Worker {
  /** Runs a turn, and gives the agent's last message in it. */
  readonly prompt: (text: string) => Promise<string>;
  readonly stop: () => void;
}

/** Starts an agent, and offers it the scheduler as three extension methods. MCP tools would do as well. */
export async function startWorker(name: string, command: Command, scheduler: Scheduler): Promise<Worker> {
  const { child, stream } = await spawnAgent(command);
  const store = createStore();
  const { agent } = acp
    .client()
    .onRequest("_host/delegate", z.object({ to: z.string(), prompt: z.string() }), ({ params }) => ({
      taskId: scheduler.delegate(name, params.to, params.prompt),
    }))
    .onRequest("_host/continue", z.object({ prompt: z.string() }), ({ params }) => {
      scheduler.enqueue(name, params.prompt);
      return {};
    })
    .onRequest("_host/look", z.object({ taskId: z.string() }), ({ params }) => {
      const task = scheduler.look(params.taskId);
      if (!task) throw acp.RequestError.resourceNotFound(params.taskId);
      return { status: task.status, workState: task.workState, result: task.result };
    })
    .connect(tap(stream, store));
  await agent.request("initialize", { protocolVersion: 1 });
  const { sessionId } = await agent.request("session/new", { cwd: process.cwd(), mcpServers: [] });

  return {
    async prompt(text) {
      await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
      const last = listMessages(store.getState(), sessionId).findLast(({ role }) => role !== "thought");
      return last?.role === "agent" ? textOf(last.content) : "";
    },
    stop: () => void child.kill(),
  };
}
