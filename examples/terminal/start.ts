import type { ChildProcess } from "node:child_process";
import { getConnection, type Store } from "@acp-fold/core";
import { RequestError } from "@agentclientprotocol/sdk";
import { openChatV1, openChatV2, type Chat } from "../client/chat.js";
import { spawnAgent, type Command } from "../client/spawn.js";

/** Starts the agent and opens a session. Without a version it offers v2, and starts again in v1 if that is refused. */
export async function startChat(
  command: Command,
  store: Store,
  cwd: string,
  version?: 1 | 2,
): Promise<{ chat: Chat; child: ChildProcess }> {
  const { child, stream } = await spawnAgent(command);
  try {
    return { child, chat: await (version === 1 ? openChatV1 : openChatV2)(stream, store, cwd) };
  } catch (error) {
    child.kill();
    const { protocolVersion } = getConnection(store.getState());
    const isV1Agent = protocolVersion === 1 || (protocolVersion === null && error instanceof RequestError);
    if (version === undefined && isV1Agent) return startChat(command, store, cwd, 1);
    throw error;
  }
}
