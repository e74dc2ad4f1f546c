import type { RunStatus } from "./status.js";

/** A fact that only the embedding program knows. */
export type HostMessage =
  | { type: "connection.closed"; error?: string }
  | { type: "session.evicted"; sessionId: string }
  | { type: "session.restored"; snapshot: unknown }
  | {
      /** More output of a terminal that the client runs for the agent, its exit, or both. */
      type: "terminal.output";
      sessionId: string;
      terminalId: string;
      output?: string;
      exitStatus?: { exitCode?: number | null; signal?: string | null } | null;
    }
  | { type: "task.delegated"; taskId: string; sessionId: string; childId: string; title?: string | null }
  | {
      type: "run.updated";
      childId: string;
      runId: string;
      taskId?: string | null;
      status?: Exclude<RunStatus, "unknown">;
      held?: boolean;
      result?: string | null;
    }
  | { type: "task.delivered" | "task.acknowledged" | "task.cancelled"; taskId: string };

/** One entry of the log: a JSON-RPC message or batch as on the wire, or a host message. `at` is epoch ms. */
export type AcpEvent =
  | { from: "client" | "agent"; message: unknown; at?: number }
  | { from: "host"; message: HostMessage; at?: number };

/** The two versions of ACP. */
export type ProtocolVersion = 1 | 2;

/** A JSON-RPC id. `1` and `"1"` are different requests. */
export type RequestId = string | number | null;
