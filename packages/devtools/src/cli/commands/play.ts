import type { AcpEvent } from "@acp-fold/core";
import { parseExactly, stringifyExactly } from "@acp-fold/core/recording";
import { mockAgent, type MockAgent, type MockAgentOptions } from "@acp-fold/core/testing";
import { EXIT, reasonOf, UserError } from "../exit.js";
import { readEvents } from "../input.js";
import { forEachLine } from "../record/lines.js";
import { note, printJsonText } from "../terminal.js";

export async function play(file: string, flags: MockAgentOptions): Promise<void> {
  if (file === "-") throw new UserError("play needs a file: standard input carries the client's messages.");
  const { readable, writable } = await agentOf(file, flags);

  const client = writable.getWriter();
  forEachLine(process.stdin, (line) => {
    if (line?.trim() !== "") void client.write(parse(line));
  });
  process.stdin.on("end", () => void client.close());
  try {
    for await (const message of readable) await printJsonText(`${stringifyExactly(message)}\n`);
  } catch (error) {
    note(`acp-fold: ${reasonOf(error)}`);
    process.exitCode = EXIT.found;
  } finally {
    process.stdin.destroy();
  }
}

async function agentOf(file: string, options: MockAgentOptions): Promise<MockAgent> {
  const pieces: (readonly AcpEvent[])[] = [];
  for await (const { events } of readEvents(file)) pieces.push(events);
  try {
    return mockAgent(pieces.flat(), options);
  } catch (error) {
    throw new UserError(`Cannot play ${file}. ${reasonOf(error)}`);
  }
}

/** What is no JSON goes to the agent as text, and the agent says what it expected in its place. */
function parse(line: string | null): unknown {
  if (line === null) return "a line that is too long to read";
  try {
    return parseExactly(line);
  } catch {
    return line;
  }
}
