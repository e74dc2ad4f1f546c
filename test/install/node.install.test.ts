import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { describeWithNodes, installNode, NEWER_NODE, OLDEST_NODE } from "./nodes.js";
import { expectFolded, FOLD_PROGRAMS } from "./programs.js";
import { createProject, install, PACKAGES, readJson } from "./projects.js";
import { ROOT, shellWith } from "./run.js";

const project = createProject({
  ...FOLD_PROGRAMS,
  "agent.cjs": `console.log(JSON.stringify({ jsonrpc: "2.0", method: "session/update", params: { sessionId: "s",
    update: { sessionUpdate: "tool_call", toolCallId: "t", title: "Recorded call" } } }));`,
  "same-copy.cjs": `import("@acp-fold/core").then(({ fold }) =>
    console.log(!process.features.require_module || fold === require("@acp-fold/core").fold));`,
});
beforeAll(() => install(project));

function testOn(version, getShell) {
  let shell;
  beforeAll(async () => void (shell = await getShell()));
  const node = (...args) => shell.run(project, "node", ...args);
  const command = (...args) => shell.run(project, "node_modules/.bin/acp-fold", ...args);

  test("import, require and the command fold a recording alike", async () => {
    expect(`${(await node("--version")).trim()}.`).toContain(`v${version}.`);
    const state = expectFolded(await node("fold.mjs"));
    expect(JSON.parse(await node("fold.cjs"))).toEqual(state);
    expect(JSON.parse(await command("show", "run.jsonl", "--json"))).toEqual(state);
  });

  test("a Node that can require an ES module loads one copy for import and require", async () => {
    expect(await node("same-copy.cjs")).toBe("true\n");
  });

  test("the command prints to a pipe without colours", async () => {
    const shown = await command("show", "run.jsonl");
    expect(shown).toContain("Read notes.txt");
    expect(shown).not.toContain("\u001b");
    expect(await command("check", "run.jsonl")).toContain("0 errors");
  });

  test("the command writes a page", async () => {
    await command("view", "run.jsonl", "--out", `${version}.html`);
    expect(readFileSync(join(project, `${version}.html`), "utf8")).toContain("toolu_read_1");
  });

  test("the command records an agent", async () => {
    await command("record", "--out", `${version}.jsonl`, "--", "node", "agent.cjs");
    expect(await command("show", `${version}.jsonl`)).toContain("Recorded call");
  });
}

describe("on the Node that runs the tests", () => testOn(process.versions.node, shellWith));

for (const version of [OLDEST_NODE, NEWER_NODE]) {
  describeWithNodes(`on Node ${version}`, () => testOn(version, () => installNode(version)));
}

test.each(PACKAGES)("%s allows no older major version of Node than is tested", (name) => {
  expect(readJson(ROOT, "packages", name, "package.json").engines.node).toBe(`>=${parseInt(OLDEST_NODE)}`);
});
