import { getConnection, listSessions } from "@acp-fold/core";
import { createRecorder } from "@acp-fold/core/recording";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { connect, ownSessions, startAfresh, store } from "./acp.js";
import { Thread } from "./Thread.js";
import { useAcp } from "./use-acp.js";

const STATUSES = {
  connecting: "Connecting",
  ready: "Connected",
  auth_required: "Sign-in needed",
  closed: "Disconnected",
};

// From the start, so that the drawer shows what happened before it was opened.
const recorder = createRecorder(store);
const Inspector = lazy(async () => ({ default: (await import("@acp-fold/devtools")).Inspector }));

export function App(): ReactNode {
  const { status, agent } = useAcp(getConnection);
  useAcp(listSessions);
  const sessions = ownSessions();
  const [isInspecting, setInspecting] = useState(false);
  return (
    <div className="app">
      <main>
        <header>
          <h1>{sessions.at(-1)?.title ?? agent?.title ?? agent?.name ?? "Chat"}</h1>
          <span role="status" className="connection" data-status={status}>
            {STATUSES[status ?? "connecting"]}
          </span>
          {status === "closed" && <button onClick={() => void connect()}>Reconnect</button>}
          <button className="last" onClick={() => confirm("Leave this conversation?") && startAfresh()}>
            New chat
          </button>
          <button aria-expanded={isInspecting} onClick={() => setInspecting(!isInspecting)}>
            Inspector
          </button>
        </header>
        <Thread sessions={sessions} />
      </main>
      {isInspecting && (
        <aside aria-label="Inspector">
          <Suspense>
            <Inspector history={recorder} name="chat" />
          </Suspense>
        </aside>
      )}
    </div>
  );
}
