import { createRecordingReader } from "@acp-fold/core/recording";

const PIECE_CHARS = 65_536;
const TRIES = 3;
/** Linear work gives 10 and quadratic work 100. The room is for the garbage collector and the caches. */
const MAX_RATIO = 25;

const chunk = (text: string): object => ({
  jsonrpc: "2.0",
  method: "session/update",
  params: {
    sessionId: "s",
    update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text } },
  },
});
const LINE = JSON.stringify(chunk("some text"));
const fill = (size: number, unit: string): string => unit.repeat(size / unit.length);

const INPUTS: Record<string, (size: number) => string> = {
  "one long line": (size) => JSON.stringify(chunk(fill(size, 'a "b"\n'))),
  "one long torn line": (size) => JSON.stringify(chunk(fill(size, '{"a": '))).slice(0, -9),
  "many lines": (size) => fill(size, `${LINE}\n`),
  "many prefixed lines": (size) => fill(size, `2026-01-02T03:04:05Z [in] ${LINE}\n`),
  "many broken lines": (size) => fill(size, `${LINE.slice(0, 90)}\n`),
  "an indented array": (size) => `[\n${fill(size, `${JSON.stringify(chunk("text"), null, 2)},\n`)}]`,
  "an array on one line": (size) => `[${fill(size, `${LINE},`)}]`,
  "a document": (size) => `{"log": [\n${fill(size, `  ${LINE},\n`)}${LINE}]}`,
  "unanswered requests": (size) =>
    fill(size, '{"method":"session/prompt","params":{"sessionId":"s","prompt":[]}}\n'),
  "records of ever new kinds": (size) =>
    Array.from({ length: size / 20 }, (_, n) => `{"type":"k${n}"}\n`).join(""),
  "nesting that never closes": (size) => fill(size, '{"a":['),
  "blank space": (size) => `"a"${fill(size, " ")}{${fill(size, " ")}x`,
};

function cpuMs(text: string): number {
  const times = Array.from({ length: TRIES }, () => {
    const before = process.cpuUsage();
    const reader = createRecordingReader();
    for (let at = 0; at < text.length; at += PIECE_CHARS) reader.push(text.slice(at, at + PIECE_CHARS));
    reader.end();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** Checks that ten times the input costs about ten times as much. */
export function checkGrowth(): boolean {
  const results = Object.entries(INPUTS).map(([name, make]) => {
    const [small, large] = [cpuMs(make(1e6)), cpuMs(make(1e7))];
    const isLinear = large / small <= MAX_RATIO;
    const figures = `${small.toFixed(0)} ms, then ${large.toFixed(0)} ms: ${(large / small).toFixed(1)}×`;
    console.log(`${isLinear ? "ok  " : "FAIL"} ten times the size of ${name} (${figures})`);
    return isLinear;
  });
  return results.every(Boolean);
}
