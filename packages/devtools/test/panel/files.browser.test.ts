import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { readRecording } from "@acp-fold/core/recording";
import { expect, onTestFinished, test } from "vitest";
import { chunk, handshake, report, request, tour } from "./logs.js";
import { eventually, linesOf, openLog, openStory, textOf } from "./manager.js";

const SECRET = "hunter2-secret";
const withSecret = request(7, "session/new", {
  cwd: "/",
  mcpServers: [{ name: "db", command: "db", args: [], env: [{ name: "TOKEN", value: SECRET }] }],
});

test("a line that cannot be read is listed with its number, and the rest opens, in the story too", async () => {
  const { panel, story } = await openLog(
    `${linesOf(tour.slice(0, 4))}{"from":"agent","mess\n${linesOf(tour.slice(4))}`,
  );
  await textOf(panel.view).toContain("Line 5");
  await panel.seq().toBe(13);
  await textOf(story.getByRole("article")).toContain("Last title");

  await panel.button("Close this log").click();
  await textOf(story.getByRole("article")).toContain("Read notes.txt");
});

test("a pasted log opens", async () => {
  const { page, panel } = await openStory("recordings--claude-v-2", {
    permissions: ["clipboard-write", "clipboard-read"],
  });
  await panel.rows.last().click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), linesOf(tour));
  await page.keyboard.press("ControlOrMeta+v");
  await textOf(panel.rows).toContain("Streamed words");
});

test("a picked file opens, also in UTF-16", async () => {
  const { page, panel } = await openStory("recordings--claude-v-2");
  await panel.events.waitFor();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), panel.button("Open…").click()]);
  await chooser.setFiles({
    name: "log.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\uFEFF${linesOf(tour)}`, "utf16le"),
  });
  await textOf(panel.rows).toContain("Streamed words");
});

test("a file without ACP says so", async () => {
  const { panel } = await openLog("Dear diary,\n");
  await textOf(panel.root.locator(".acp-empty")).toContain("no ACP events");
});

test("progress shows while a large log opens", async () => {
  const { panel } = await openStory("recordings--claude-v-2");
  await panel.events.waitFor();
  const shown = await panel.root.evaluate(
    (root, line) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const value = root.querySelector("progress")?.value;
          if (value) resolve(value);
        }).observe(root, { childList: true, subtree: true, attributes: true });
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", line.repeat(100_000));
        root.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }),
    linesOf([chunk("word ")]),
  );
  expect(shown).toBeLessThan(1);
  await panel.seq().toBe(99_999);
});

test("the exported recording has every event and no secret", async () => {
  const { panel } = await openLog([...tour, withSecret]);
  const text = await panel.download(/^Recording/);
  expect(text).not.toContain(SECRET);
  expect(readRecording(text).events).toMatchObject([...tour, { message: { method: "session/new" } }]);
});

test("an exported test runs and passes, and fails once the state differs", async () => {
  const rawInput = JSON.parse('{ "__proto__": { "quote": "`${1}` \\" */" } }');
  const { panel } = await openLog([
    ...handshake(2),
    withSecret,
    report({ title: "Pinned", rawInput }),
    report({ title: "Later" }),
  ]);
  await panel.goTo(3);
  const source = await panel.download(/^Vitest test/);
  expect(source).not.toMatch(new RegExp(`${SECRET}|Later`));

  // Inside the workspace, where the test's imports resolve.
  await mkdir("test-results", { recursive: true });
  const root = await mkdtemp(join("test-results", "exported-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await writeFile(join(root, "vitest.config.js"), "export default {};");
  const run = async (text: string) => {
    await writeFile(join(root, "exported.test.ts"), text);
    return promisify(execFile)(process.execPath, ["node_modules/vitest/vitest.mjs", "run", "--root", root]);
  };
  expect((await run(source)).stdout).toContain("1 passed");
  await expect(run(source.replace("Pinned", "Changed"))).rejects.toThrow("AssertionError");
});

test("markup, links and escapes in a stream stay inert text in every view", async () => {
  const hostile = '<img src="/tracker.png"><a href="/away">[x](/away)</a>\u001b[31m\u202e';
  const { page, panel } = await openLog([
    ...handshake(2),
    chunk(hostile),
    report({ title: hostile, rawInput: { [hostile]: hostile } }, "__proto__"),
  ]);
  await textOf(panel.rows.nth(2)).toContain(
    '<img src="/tracker.png"><a href="/away">[x](/away)</a>␛[31m\\u202e',
  );
  for (const tab of await panel.root.getByRole("tab").all()) {
    await tab.click();
    expect(await panel.root.locator("img, a").count()).toBe(0);
    const text = await panel.root.textContent();
    for (const raw of ["\u001b", "\u202e", "This view failed"]) expect(text).not.toContain(raw);
  }
  await eventually(() =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toContain("tracker");
});

test("a huge or absurdly nested value is clipped and the panel goes on", async () => {
  const nested = linesOf([report({ rawInput: "here" })]).replace(
    '"here"',
    "[".repeat(20_000) + "]".repeat(20_000),
  );
  const { panel } = await openLog(
    linesOf([...handshake(2), report({ title: "Big", rawOutput: "x".repeat(300_000) })]) + nested,
  );
  await textOf(panel.view).toContain("limit-exceeded");
  await panel.goTo(2);
  await textOf(panel.change("rawOutput")).toContain("294,000 more characters");
});
