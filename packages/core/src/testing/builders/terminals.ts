import type { Wire } from "./wire.js";

/** Writes one session's terminals, which the client runs in v1 and the agent in v2. */
export class Terminals {
  private readonly wire: Wire;
  private readonly sessionId: string;
  /** A v1 `terminal/output` is answered with all of the output so far. */
  private readonly outputs = new Map<string, string>();

  constructor(wire: Wire, sessionId: string) {
    this.wire = wire;
    this.sessionId = sessionId;
  }

  start(terminalId: string, command: string): void {
    const { wire, sessionId } = this;
    this.outputs.delete(terminalId);
    if (wire.version === 2) wire.update(sessionId, { sessionUpdate: "terminal_update", terminalId, command });
    else wire.request("agent", "terminal/create", { sessionId, command }).resolve({ terminalId });
  }

  write(terminalId: string, text: string): void {
    const { wire, sessionId } = this;
    if (wire.version === 2) {
      return wire.update(sessionId, {
        sessionUpdate: "terminal_output_chunk",
        terminalId,
        data: base64(text),
      });
    }
    const output = (this.outputs.get(terminalId) ?? "") + text;
    this.outputs.set(terminalId, output);
    wire.request("agent", "terminal/output", { sessionId, terminalId }).resolve({ output, truncated: false });
  }

  exit(terminalId: string, exitCode: number): void {
    const { wire, sessionId } = this;
    const exitStatus = { exitCode };
    if (wire.version === 2)
      wire.update(sessionId, { sessionUpdate: "terminal_update", terminalId, exitStatus });
    else wire.request("agent", "terminal/wait_for_exit", { sessionId, terminalId }).resolve(exitStatus);
  }
}

function base64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}
