import type { AcpEvent } from "../../index.js";
import { dig } from "../../model/json.js";
import { readFrames, type Frame } from "../frames.js";

/** The frames of one of a recording's connections, counting from 1. It throws if no agent could play them. */
export function framesToPlay(events: readonly AcpEvent[], connection: number): Frame[] {
  const connections = splitConnections(events);
  const frames = connections[connection - 1];
  if (!frames) {
    throw new RangeError(
      `There is no connection ${connection} to play: the recording has ${connections.length}.`,
    );
  }
  if (frames.every(({ from }) => from === "agent")) {
    throw new TypeError("The recording has only the agent's side, so nothing says what to wait for.");
  }
  const stray = frames.find(
    ({ from, method, request }) => from === "agent" && method === undefined && !request,
  );
  if (stray) {
    throw new TypeError(
      `Event ${stray.seq} answers a request that the recording lacks, so it cannot be played.`,
    );
  }
  return frames.filter(({ method, request }) => method !== undefined || request);
}

function splitConnections(events: readonly AcpEvent[]): Frame[][] {
  const connections: Frame[][] = [];
  let current: Frame[] | undefined;
  let hasShakenHands = false;
  for (const [seq, frames] of readFrames(events).entries()) {
    if (dig(events[seq], "message", "type") === "connection.closed") current = undefined;
    for (const frame of frames) {
      if (!current || (hasShakenHands && frame.method === "initialize")) {
        connections.push((current = []));
        hasShakenHands = false;
      }
      current.push(frame);
      hasShakenHands ||= frame.request?.method === "initialize" && "result" in frame.body;
    }
  }
  return connections;
}
