import { getConnection, listTranscript, type Session } from "@acp-fold/core";
import { toThreadMessages } from "@acp-fold/core/assistant-ui";
import {
  AssistantRuntimeProvider,
  ComposerPrimitive,
  ThreadPrimitive,
  useExternalStoreRuntime,
  type ThreadMessageLike,
} from "@assistant-ui/react";
import { useMemo, type ReactNode } from "react";
import { cancel, prompt, store } from "./acp.js";
import { Dock } from "./Dock.js";
import { Message } from "./Message.js";
import { Pickers } from "./Pickers.js";
import { useAcp } from "./use-acp.js";

const asIs = (message: ThreadMessageLike): ThreadMessageLike => message;

/** What a session that the agent could not reopen has to show. */
function messagesOfLost({ id }: Session): ThreadMessageLike[] {
  const messages = toThreadMessages(listTranscript(store.getState(), id));
  const content = "The agent could not reopen the conversation above, and does not remember it.";
  return messages.length === 0 ? [] : [...messages, { role: "system", id, content }];
}

export function Thread({ sessions }: { readonly sessions: readonly Session[] }): ReactNode {
  const session = sessions.at(-1);
  const sessionId = session?.id ?? "";
  const transcript = useAcp((state) => listTranscript(state, sessionId));
  const isReady = useAcp(getConnection).status === "ready" && session?.replaying === false;
  const isRunning = transcript.some(({ status }) => status === "running" || status === "queued");
  const lost = useMemo(() => sessions.slice(0, -1).flatMap(messagesOfLost), [sessions]);
  const runtime = useExternalStoreRuntime({
    messages: useMemo(() => [...lost, ...toThreadMessages(transcript)], [lost, transcript]),
    convertMessage: asIs,
    isRunning,
    isSendDisabled: !isReady,
    onNew: ({ content }) => prompt(content.map((part) => (part.type === "text" ? part.text : "")).join("")),
    onCancel: () => cancel(sessionId),
  });
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <ThreadPrimitive.Viewport className="thread">
        {lost.length + transcript.length === 0 && <p className="welcome">What shall we work on?</p>}
        <ThreadPrimitive.Messages>{() => <Message />}</ThreadPrimitive.Messages>
        <ThreadPrimitive.ViewportFooter className="footer">
          <ThreadPrimitive.ScrollToBottom className="to-bottom">Latest ↓</ThreadPrimitive.ScrollToBottom>
          <Dock session={session} />
          <ComposerPrimitive.Root className="composer">
            <ComposerPrimitive.Input
              aria-label="Message"
              placeholder="Message the agent"
              autoFocus
              maxRows={10}
            />
            <div className="actions">
              <Pickers sessionId={sessionId} disabled={!isReady} />
              {isRunning && <ComposerPrimitive.Cancel className="last">Stop</ComposerPrimitive.Cancel>}
              <ComposerPrimitive.Send className="last primary">Send</ComposerPrimitive.Send>
            </div>
          </ComposerPrimitive.Root>
        </ThreadPrimitive.ViewportFooter>
      </ThreadPrimitive.Viewport>
    </AssistantRuntimeProvider>
  );
}
