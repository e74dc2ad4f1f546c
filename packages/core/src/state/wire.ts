import type { ProtocolVersion, RequestId } from "../model/events.js";
import type { ContentBlock } from "../model/values.js";
import type { Trie } from "./collections/trie.js";

/** What decoding must remember between events. */
export interface Wire {
  readonly version: ProtocolVersion | null;
  /** By `requestKey`. */
  readonly requests: Trie<OpenRequest>;
}

/** The parts of a request that its response will need. Nothing else is kept, so no secret enters a state. */
export interface OpenRequest {
  readonly method: string;
  readonly sessionId?: string | undefined;
  readonly cwd?: string | undefined;
  readonly additionalDirectories?: readonly string[] | undefined;
  readonly mcpServers?: readonly string[] | undefined;
  readonly prompt?: readonly ContentBlock[] | undefined;
  readonly modeId?: string | undefined;
  readonly terminalId?: string | undefined;
  readonly command?: string | undefined;
}

/** Both sides count from the same numbers, and `1` is not `"1"`. */
export function requestKey(sender: "client" | "agent", id: RequestId): string {
  return `${sender} ${JSON.stringify(id)}`;
}
