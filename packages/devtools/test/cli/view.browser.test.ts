import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../../scripts/chromium.js";
import { call, client, jsonLines, patch } from "../../../core/test/recording/traffic.js";
import { acme, credits } from "./acme.js";
import { folder, run, save } from "./run.js";

test("view writes a page that folds as asked, offline, without secrets, and with hostile text as text", async () => {
  const hostile = "</script><!--<script>document.title='owned'</script><img src=x>";
  const env = [{ name: "KEY", value: "hunter2" }];
  const log = jsonLines([
    client({ id: 1, method: "session/new", params: { cwd: "/", mcpServers: [{ name: "db", env }] } }),
    call("t", { title: hostile }),
    patch("t", { title: null }),
  ]);
  const { status } = await run(["view", save("a&lt;b.jsonl", log), "--out", "page.html", "--protocol", "2"]);
  expect(status).toBe(0);
  expect(readFileSync(join(folder, "page.html"), "utf8")).not.toContain("hunter2");

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const address = pathToFileURL(join(folder, "page.html")).href;
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(address);
  await page.getByText("null-clears").first().waitFor();
  await page.getByText(hostile).filter({ visible: true }).first().waitFor();
  expect([await page.title(), requests, errors]).toEqual(["a&lt;b.jsonl · acp-fold", [address], []]);
});

test("the page of view folds with an extension that imports the core, zod and a file of its own", async () => {
  await run([
    "view",
    save("credits.jsonl", jsonLines([credits(4711)])),
    "--out",
    "acme.html",
    "--extension",
    acme,
  ]);
  expect(readFileSync(join(folder, "acme.html"), "utf8")).not.toContain(folder);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, "acme.html")).href);
  await page.getByText("extension-wrote").filter({ visible: true }).first().waitFor();
});
