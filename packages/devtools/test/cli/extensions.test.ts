import { describe, expect, test } from "vitest";
import { handshake, jsonLines } from "../../../core/test/recording/traffic.js";
import { acme, credits } from "./acme.js";
import { run, save } from "./run.js";

const log = save("credits.jsonl", jsonLines([...handshake(1), credits(7), credits(5)]));
const counter = save(
  "counter.ts",
  `const step: number = 1;
  export default { name: "counter", initial: { n: 0 }, on: { "acme/credits": (_, { draft }) => void (draft.n += step) } };`,
);

describe.concurrent("--extension", () => {
  test("show prints the data of each", async () => {
    const { stdout } = await run(["show", log, "--extension", acme, "--extension", `./${counter}`]);
    expect(stdout).toMatch(/extension {2}acme\n +credits: 5\n[^]*extension {2}counter\n +n: 2\n/);
  });

  test("blame takes an extension's name, and one of its properties", async () => {
    const { stdout } = await run(["blame", log, "acme", "credits", "--extension", acme]);
    expect(stdout).toMatch(/event 5, line 6\n +credits: 7 → 5/);
  });

  test("diff compares its data", async () => {
    const { stdout } = await run(
      ["diff", log, "-", "--extension", acme],
      jsonLines([...handshake(1), credits(4)]),
    );
    expect(stdout).toMatch(/- .*5[^]*\+ .*4/);
  });

  test("check lists what is unhandled, without failing, until an extension folds it", async () => {
    expect(await run(["check", log, "--strict"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(
        `${log}:5: info unhandled: Nothing folds "acme/credits", which the agent sent 2 times.`,
      ),
    });
    expect((await run(["check", log, "--json", "--extension", acme])).stdout).toBe("[]\n");
  });

  test.each([
    [["missing.mjs"], "missing.mjs: no such file or directory."],
    [[save("syntax.mjs", "\nexport default {")], "syntax.mjs:2: "],
    [[save("imports.mjs", 'import "not-installed-here"')], 'Could not resolve "not-installed-here"'],
    [[save("throws.mjs", 'throw new Error("Boom")')], "throws.mjs: Boom."],
    [[save("named.mjs", "export const acme = {}")], "no default export"],
    [[save("typo.mjs", 'export default { name: "a", om: {} }')], 'unknown key "om"'],
    [[acme, acme], 'Two extensions have the name "acme"'],
  ])("%j exits with 2 and says why", async (files, reason) => {
    const result = await run(["show", log, ...files.flatMap((file) => ["--extension", file])]);
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
    expect(result.stderr).toMatch(/^acp-fold: .*\n$/);
  });
});
