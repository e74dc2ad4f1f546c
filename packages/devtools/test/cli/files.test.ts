import { spawnSync } from "node:child_process";
import { chmodSync, closeSync, linkSync, openSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, TURN } from "../../../core/test/recording/traffic.js";
import { COMMAND, folder, run, save } from "./run.js";

const log = jsonLines(TURN);
const path = (name) => join(folder, name);
const textOf = (name) => readFileSync(path(name), "utf8");
const modeOf = (name) => statSync(path(name)).mode & 0o777;

test("view replaces no file but its own page", async () => {
  const kept = { "other.jsonl": log, "index.html": "<!doctype html><title>Mine</title>" };
  for (const [name, text] of Object.entries(kept)) save(name, text);
  symlinkSync("other.jsonl", path("link.html"));
  for (const out of ["link.html", "index.html"]) {
    const { status, stderr } = await run(["view", "-", "--out", out], log);
    expect([status, stderr]).toEqual([2, expect.stringContaining("not a page of view")]);
  }
  expect(Object.keys(kept).map(textOf)).toEqual(Object.values(kept));
});

test("only its owner can read a page, whether it is new or replaces one", async () => {
  await run(["view", "-", "--out", "page.html"], log);
  expect(modeOf("page.html")).toBe(0o600);
  chmodSync(path("page.html"), 0o644);
  await run(["view", save("second.jsonl", log), "--out", "page.html", "--no-redact"]);
  expect([modeOf("page.html"), textOf("page.html").includes("<title>second")]).toEqual([0o600, true]);
});

test("only its owner can read an empty file that record has filled", async () => {
  chmodSync(path(save("empty.jsonl", "")), 0o644);
  await run(["record", "--out", "empty.jsonl", "--", process.execPath, "-e", ""]);
  expect([modeOf("empty.jsonl"), textOf("empty.jsonl")]).toEqual([0o600, expect.stringContaining("closed")]);
});

test.each([
  ["redact", "same.jsonl"],
  ["redact", "-"],
  ["show", "same.jsonl"],
  ["check", "same.jsonl"],
])("%s %s does not append to its own input", (command, file) => {
  const alias = path(`${command}${file}.link`);
  linkSync(path(save("same.jsonl", log)), alias);
  const stdio = [openSync(path("same.jsonl"), "r"), openSync(alias, "a"), openSync(devNull, "w")];
  const { status } = spawnSync(process.execPath, [COMMAND, command, file], { cwd: folder, stdio });
  stdio.forEach((fd) => closeSync(fd));
  expect([status, textOf("same.jsonl")]).toEqual([2, log]);
});
