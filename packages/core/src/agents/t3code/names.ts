import type { CallFacts, RunStatus } from "../../toolkit.js";

export const OWN_SERVER = /^t3$|(?<![a-z\d])t3[\W_]?code(?![a-z\d])/i;

const FINAL: readonly RunStatus[] = ["completed", "failed", "cancelled", "interrupted"];

export function finalStatus(status: unknown): RunStatus | undefined {
  return FINAL.find((final) => final === status);
}

const TOOL = /(?:delegate_task|task_status|task_cancel|orchestrator_capabilities|t3_thread_[a-z]+)/;

/** A title without the verb before it, and the question mark or the input after it. */
const NAME = /^(?:Run(?:ning)?:? )?([\w@./:-]{1,200}?)(?:\?$|$|: \{)/;
const PREFIX = /^(?:@|mcp[_.:]{1,2})/;

function isSameServer(a: string, b: string): boolean {
  return a.replace(/\W/g, "_") === b.replace(/\W/g, "_");
}

/**
 * Agents put the server before the tool or after it, join them with any sign, or leave the server out.
 * The tools are known, so what stands beside one only has to be a server of the session's, or T3 Code's.
 */
export function identify(title: string, servers: readonly string[]): CallFacts["mcp"] {
  if (!TOOL.test(title)) return undefined;
  const name = NAME.exec(title)?.[1]?.replace(PREFIX, "") ?? "";
  const found = TOOL.exec(name);
  if (!found) return undefined;
  const [tool] = found;
  const [before, after] = [name.slice(0, found.index), name.slice(found.index + tool.length)];
  if (name === tool) {
    const server = servers.find((one) => OWN_SERVER.test(one));
    return server === undefined ? undefined : { server, tool };
  }
  const beside = after === "" ? /^(.+?)[_./:-]+$/.exec(before) : before === "" && /^_+(.+)/.exec(after);
  const named = beside ? beside[1] : undefined;
  const server = named && [...servers, "t3-code"].find((one) => isSameServer(one, named));
  return server ? { server, tool } : undefined;
}
