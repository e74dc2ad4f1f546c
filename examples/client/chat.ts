import {
  createPermissionHandler,
  tap,
  type PermissionHandler,
  type Session,
  type Store,
} from "@acp-fold/core";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { first, firstValueFrom, skipWhile } from "rxjs";

/** What the user can do in one session. All that there is to draw is in the store. */
export interface Chat {
  readonly sessionId: string;
  /** Resolves when the turn is over. */
  readonly prompt: (text: string) => Promise<void>;
  readonly select: PermissionHandler["select"];
  readonly cancel: () => Promise<void>;
  readonly closed: Promise<void>;
}

const info = { name: "acp-fold-example", version: "1.0.0" };

/** Opens a session in ACP v1. There is no `session/update` handler, because `tap` feeds the store. */
export async function openChatV1(stream: v1.Stream, store: Store, cwd: string): Promise<Chat> {
  const { handle, select } = createPermissionHandler(store);
  const { agent, closed } = v1
    .client()
    .onRequest("session/request_permission", handle)
    .connect(tap(stream, store));
  await agent.request("initialize", {
    protocolVersion: 1,
    clientInfo: info,
    clientCapabilities: { subagents: {} },
  });
  const { sessionId } = await agent.request("session/new", { cwd, mcpServers: [] });
  return {
    sessionId,
    select,
    closed,
    cancel: () => agent.notify("session/cancel", { sessionId }),
    async prompt(text) {
      await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
    },
  };
}

/** The same in ACP v2. */
export async function openChatV2(stream: v2.Stream, store: Store, cwd: string): Promise<Chat> {
  const { handle, select } = createPermissionHandler(store);
  const { agent, closed } = v2
    .client()
    .onRequest("session/request_permission", handle)
    .connect(tap(stream, store));
  await agent.request("initialize", { protocolVersion: 2, info });
  const { sessionId } = await agent.request("session/new", { cwd });
  return {
    sessionId,
    select,
    closed,
    cancel: () => agent.notify("session/cancel", { sessionId }),
    async prompt(text) {
      // The response says only that the prompt was accepted. The session's activity says when the turn is over.
      const turnEnd$ = store.session$(sessionId).pipe(
        skipWhile((session) => !isBusy(session)),
        first((session) => !isBusy(session)),
      );
      await Promise.all([
        Promise.race([firstValueFrom(turnEnd$), closed]),
        agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] }),
      ]);
    },
  };
}

export function isBusy(session: Session | undefined): boolean {
  return session?.activity === "running" || session?.activity === "requires_action";
}
