import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchChromium } from "../../../../scripts/chromium.js";
import { call, handshake, jsonLines } from "../../../core/test/recording/traffic.js";
import { acme, credits } from "./acme.js";
import { COMMAND, folder, save } from "./run.js";
import { startWatch } from "./watching.js";

test("the page of watch shows what record is saving, with an extension, and says when it has stopped", async (context) => {
  const { address, child } = await startWatch(["live.jsonl", "--extension", acme], context);
  const browser = await launchChromium();
  context.onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(address);
  const shown = (text) => page.getByText(text).filter({ visible: true });

  const echo = [process.execPath, "-e", "process.stdin.pipe(process.stdout)"];
  const recorder = spawn(process.execPath, [COMMAND, "record", "--out", "live.jsonl", "--", ...echo], {
    cwd: folder,
  });
  context.onTestFinished(() => void recorder.kill());
  recorder.stdin.write(jsonLines([call("t", { title: "First call" }).message]));
  await shown("First call").first().waitFor();

  save("live.2.jsonl", jsonLines([...handshake(1), credits(4711)]));
  await shown("extension-wrote").first().waitFor();
  expect([await shown("First call").count(), await page.title(), errors]).toEqual([
    0,
    "live.2.jsonl · acp-fold",
    [],
  ]);

  appendFileSync(join(folder, "live.2.jsonl"), "[ERROR] out of memory\n");
  await page.getByRole("tab", { name: /Diagnostics/ }).click();
  await shown("Line 6").waitFor();
  await shown("[ERROR] out of memory").waitFor();

  // A pause keeps its run, and that run's damage, when the agent starts again.
  await page.getByRole("button", { name: "Live", exact: true }).click();
  save("live.3.jsonl", "No log\n");
  await shown("This one stays until you resume").waitFor();
  expect(await shown("[ERROR] out of memory").count()).toBe(1);
  await page.getByRole("button", { name: "Paused" }).click();
  await shown("No ACP traffic was found").waitFor();

  save("live.3.jsonl", jsonLines(handshake(1)));
  await page.getByRole("button", { name: "Live", exact: true }).waitFor();
  child.kill();
  await page.getByRole("button", { name: "No longer followed" }).waitFor();
});
