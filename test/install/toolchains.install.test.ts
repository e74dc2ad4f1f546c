import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { HISTORY_LINE, userTests } from "../../packages/core/test/testing/runners.js";
import { asCommonJs } from "./programs.js";
import { createProject, install, pinned, readJson, writeFiles } from "./projects.js";
import { run } from "./run.js";

/** Runs one test file under the project's Jest, and gives the result of each of its tests. */
async function jest(project, file, code, { environment = "node", nodeFlags = [] } = {}) {
  writeFiles(project, { [file]: code });
  const report = `${file}.report.json`;
  const args = [
    "node_modules/jest/bin/jest.js",
    file,
    `--env=${environment}`,
    "--no-colors",
    "--json",
    `--outputFile=${report}`,
  ];
  // Some of the user's tests are meant to fail, so the report counts and the exit status does not.
  await run(project, "node", ...nodeFlags, ...args).catch(() => {});
  const [{ assertionResults, message }] = readJson(join(project, report)).testResults;
  return { statuses: assertionResults.map(({ status }) => status), message };
}

const USER_TESTS_RESULT = {
  statuses: ["passed", "passed", "failed"],
  message: expect.stringContaining(HISTORY_LINE),
};

describe("a CommonJS project on Jest 29 and TypeScript 5", () => {
  const project = createProject({ "package.json": JSON.stringify({ private: true }) });
  beforeAll(() =>
    install(project, [
      "jest@29",
      "jest-environment-jsdom@29",
      "typescript@5",
      ...pinned("react", "react-dom", "@types/react"),
    ]),
  );

  test("Jest requires core with no flags, and prints a failure's history", async () => {
    expect(await jest(project, "user.test.js", asCommonJs(userTests("")))).toEqual(USER_TESTS_RESULT);
  });

  test("every entry that an app imports loads in jsdom, which has no TextDecoder", async () => {
    const code = `
      test("there is no TextDecoder", () => expect(typeof TextDecoder).toBe("undefined"));
      test("a recording folds", () => {
        const { fold, snapshot } = require("@acp-fold/core");
        const { readRecording } = require("@acp-fold/core/recording");
        const { events } = readRecording(require("node:fs").readFileSync("run.jsonl", "utf8"));
        require("@acp-fold/core/testing").assertToolCall(events, "toolu_read_1", { status: "completed" });
        expect(snapshot(fold(events)).sessions).toHaveLength(1);
      });
      test("the inspector loads", () => expect(require("@acp-fold/devtools").Inspector).toBeDefined());`;
    expect(await jest(project, "jsdom.test.js", code, { environment: "jsdom" })).toEqual({
      statuses: ["passed", "passed", "passed"],
      message: "",
    });
  });

  const TYPED = `
    import { createStore, snapshot, type AcpEvent } from "@acp-fold/core";
    import { readRecording } from "@acp-fold/core/recording";
    import { scenario } from "@acp-fold/core/testing";
    import type { InspectorProps } from "@acp-fold/devtools";

    const store = createStore();
    const events: AcpEvent[] = [...readRecording("").events, ...scenario((s) => s.toolCall("t", { title: "Read" })).events(1)];
    store.dispatchAll(events);
    export const props: InspectorProps = { store };
    // @ts-expect-error Types that had decayed to any would allow this.
    export const wrong: number = readRecording("");
    console.log(snapshot(store.getState()).sessions[0]?.toolCalls[0]?.title);`;

  // The declarations are the same text in every mode, so the slow check of them is made once.
  test.each([
    ["node", "ts", "js", ["--module", "commonjs", "--esModuleInterop"]],
    ["node16", "cts", "cjs", ["--module", "node16", "--skipLibCheck"]],
    ["node16", "mts", "mjs", ["--module", "node16", "--skipLibCheck"]],
  ])("moduleResolution %s compiles a .%s file that runs", async (resolution, source, output, flags) => {
    writeFiles(project, { [`typed.${source}`]: TYPED });
    const common = ["--strict", "--target", "es2022", "--types", "react", "--moduleResolution", resolution];
    await run(project, "node_modules/.bin/tsc", ...common, ...flags, `typed.${source}`);
    expect(await run(project, "node", `typed.${output}`)).toBe("Read\n");
  });
});

test("Jest 30 imports core as an ES module, and prints a failure's history", async () => {
  const project = createProject({ "jest.config.json": JSON.stringify({ transform: {} }) });
  await install(project, ["jest@30"]);
  const code = userTests('import { test } from "@jest/globals";');
  expect(await jest(project, "user.test.js", code, { nodeFlags: ["--experimental-vm-modules"] })).toEqual(
    USER_TESTS_RESULT,
  );
});
