import {
  createPermissionHandler,
  getSession,
  requestFor,
  tap,
  type PermissionHandler,
  type Picker,
  type Session,
  type Store,
} from "@acp-fold/core";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { first, firstValueFrom, map, skipWhile } from "rxjs";

/** What the user can do once the handshake is over. All that there is to draw is in the store. */
export interface Link extends Pick<PermissionHandler, "select" | "answer" | "decline" | "dismiss"> {
  readonly signIn: (methodId: string) => Promise<unknown>;
  readonly openChat: (cwd: string) => Promise<Chat>;
  readonly closed: Promise<void>;
}

/** What the user can do in one session. */
export interface Chat extends Link {
  readonly sessionId: string;
  /** Resolves when the turn is over. */
  readonly prompt: (text: string) => Promise<void>;
  readonly cancel: () => Promise<void>;
  readonly pick: (picker: Picker, value: string | boolean) => Promise<unknown>;
}

export interface LinkOptions {
  /** Whether this client shows elicitations, and can run the agent's own login in a terminal. */
  readonly isInteractive?: boolean;
}

const info = { name: "acp-fold-example", version: "1.0.0" };
const elicitation = { form: {}, url: {} };

/** Connects in ACP v1. There is no `session/update` handler, because `tap` feeds the store. */
export async function connectV1(stream: v1.Stream, store: Store, options: LinkOptions = {}): Promise<Link> {
  const permissions = createPermissionHandler(store);
  const { agent, closed } = permissions.register(v1.client()).connect(tap(stream, store));
  await agent.request("initialize", {
    protocolVersion: 1,
    clientInfo: info,
    clientCapabilities: {
      subagents: {},
      ...(options.isInteractive && { elicitation, auth: { terminal: true } }),
    },
  });
  const link: Link = {
    ...permissions,
    closed,
    signIn: (methodId) => agent.request("authenticate", { methodId }),
    async openChat(cwd) {
      const { sessionId } = await agent.request("session/new", { cwd, mcpServers: [] });
      return {
        ...link,
        sessionId,
        cancel: () => agent.notify("session/cancel", { sessionId }),
        pick(picker, value) {
          const { method, params } = requestFor(picker, value);
          return agent.request(method, params);
        },
        async prompt(text) {
          await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
        },
      };
    },
  };
  return link;
}

/** The same in ACP v2. */
export async function connectV2(stream: v2.Stream, store: Store, options: LinkOptions = {}): Promise<Link> {
  const permissions = createPermissionHandler(store);
  const { agent, closed } = permissions.register(v2.client()).connect(tap(stream, store));
  await agent.request("initialize", {
    protocolVersion: 2,
    info,
    ...(options.isInteractive && { capabilities: { elicitation, auth: { terminal: {} } } }),
  });
  const link: Link = {
    ...permissions,
    closed,
    signIn: (methodId) => agent.request("auth/login", { methodId }),
    async openChat(cwd) {
      const { sessionId } = await agent.request("session/new", { cwd });
      return {
        ...link,
        sessionId,
        cancel: () => agent.notify("session/cancel", { sessionId }),
        pick(picker, value) {
          const { method, params } = requestFor(picker, value);
          return agent.request(method, params);
        },
        async prompt(text) {
          // The response says only that the prompt was accepted. The session's activity says when the turn is over,
          // and is read at every step, since a `schedule` could let a short turn pass unseen.
          const turnEnd$ = store.steps$.pipe(
            map(({ state }) => getSession(state, sessionId)),
            skipWhile((session) => !isBusy(session)),
            first((session) => !isBusy(session)),
          );
          await Promise.all([
            Promise.race([firstValueFrom(turnEnd$), closed]),
            agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] }),
          ]);
        },
      };
    },
  };
  return link;
}

export async function openChatV1(stream: v1.Stream, store: Store, cwd: string): Promise<Chat> {
  return (await connectV1(stream, store)).openChat(cwd);
}

export async function openChatV2(stream: v2.Stream, store: Store, cwd: string): Promise<Chat> {
  return (await connectV2(stream, store)).openChat(cwd);
}

export function isBusy(session: Session | undefined): boolean {
  return session?.activity === "running" || session?.activity === "requires_action";
}
