import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { fixtures } from "./wire.js";

const root = fileURLToPath(new URL("..", import.meta.url));

function packagesBundledWith(name: string) {
  const stdin = { contents: `export { ${name} } from "./dist/index.js";`, resolveDir: root };
  const { metafile } = buildSync({ stdin, bundle: true, format: "esm", write: false, metafile: true });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return ["immer", "rxjs", "zod"].filter((dependency) =>
    used.some((path) => path.includes(`node_modules/${dependency}/`)),
  );
}

test("someone who imports only reduce gets no rxjs", () => {
  expect(packagesBundledWith("reduce")).toEqual(["immer", "zod"]);
  expect(packagesBundledWith("createStore")).toContain("rxjs");
});

test("it folds and restores without turning a string into code, as a Content-Security-Policy demands", () => {
  const script = `
    import { readFileSync } from "node:fs";
    let attempts = 0;
    globalThis.Function = new Proxy(Function, { construct: () => (attempts++, () => {}), apply: () => (attempts++, () => {}) });
    const { fold, listSessions, restore, snapshot } = await import("./dist/index.js");
    const events = readFileSync(process.argv[1], "utf8").trim().split("\\n").map((line) => JSON.parse(line));
    const state = restore(snapshot(fold(events)));
    console.log(JSON.stringify({ attempts, activity: listSessions(state)[0].activity, diagnostics: snapshot(state).diagnostics }));`;
  const recording = fileURLToPath(new URL("recordings/claude-agent-acp/v2/mixed.jsonl", fixtures));
  const flags = ["--disallow-code-generation-from-strings", "--input-type=module"];
  const printed = execFileSync(process.execPath, [...flags, "-e", script, recording], {
    cwd: root,
    encoding: "utf8",
  });
  expect(JSON.parse(printed)).toEqual({ attempts: 0, activity: "idle", diagnostics: [] });
});

test("a fold of Claude alone has no other agent's code, and no client has a vocabulary", () => {
  const agentFilesIn = (contents: string) => {
    const { metafile } = buildSync({
      stdin: { contents, resolveDir: root },
      bundle: true,
      format: "esm",
      write: false,
      metafile: true,
    });
    const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
    return inputs.flatMap(
      ([path, { bytesInOutput }]) => (bytesInOutput > 0 && path.split("dist/agents/")[1]) || [],
    );
  };
  const alone = agentFilesIn(`
    import { createFold } from "./dist/index.js";
    export { createPermissionHandler, listChangedFiles, listTranscript, tap } from "./dist/index.js";
    import { claude } from "./dist/agents/index.js";
    export default createFold({ agents: [claude] });`);
  expect(new Set(alone.map((path) => path.split("/")[0]))).toEqual(
    new Set(["claude", "jetbrains", "shared", "zed"]),
  );
  const every = agentFilesIn('export * from "./dist/index.js";');
  expect(every).toContain("gemini/index.js");
  expect(every.filter((path) => path.includes("vocabular"))).toEqual([]);
});
