import { spawn } from "node:child_process";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../packages/devtools/dist/cli/main.js", import.meta.url));
const HEAP_MB = 160;
const MIB = 1024 * 1024;

const usage = (pad: string): string =>
  `{"method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"usage_update","used":1,"size":2}},"pad":"${pad}"}\n`;

function* longLine(mebibytes: number): Generator<string> {
  const [start = "", end = ""] = usage("|").split("|");
  yield start;
  for (let count = 0; count < mebibytes; count++) yield "x".repeat(MIB);
  yield end + usage("");
}

function* manyLines(mebibytes: number): Generator<string> {
  for (let count = 0; count < mebibytes; count++) yield usage("x".repeat(900)).repeat(1024);
}

const TRIALS = [
  { name: "a line of 31 MiB is read", input: longLine(31), expected: /"events": 2,/ },
  {
    name: "a line of 500 MiB is skipped",
    input: longLine(500),
    expected: /longer than the limit[^]*"events": 1,/,
  },
  { name: "a file of 500 MiB streams", input: manyLines(500), expected: /"events": 512000,/ },
];

/** Runs the command on input around the line limit, with a heap that could not hold it. */
export async function checkMemory(): Promise<boolean> {
  let passed = true;
  for (const { name, input, expected } of TRIALS) {
    const child = spawn(process.execPath, [
      `--max-old-space-size=${HEAP_MB}`,
      COMMAND,
      "show",
      "-",
      "--json",
    ]);
    // A child that runs out of memory stops reading, and fails below on its output.
    Readable.from(input)
      .pipe(child.stdin)
      .on("error", () => {});
    const output = (await Promise.all([text(child.stderr), text(child.stdout)])).join("");
    const isRight = expected.test(output);
    console.log(`${isRight ? "ok  " : "FAIL"} ${name} in a heap of ${HEAP_MB} MB`);
    if (!isRight) console.log(output.slice(0, 1000));
    passed &&= isRight;
  }
  return passed;
}
