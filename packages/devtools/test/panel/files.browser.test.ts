import { execFile, execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { readRecording } from "@acp-fold/core/recording";
import { describe, expect, onTestFinished, test } from "vitest";
import { TABS } from "../../src/inspector/inspection.js";
import { chunk, handshake, report, request, tour } from "./logs.js";
import { drive, eventually, linesOf, newPage, openLog, openStory, textOf } from "./manager.js";
import { mountLog } from "./pages.js";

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

test("what is no log gets a message, and the open log stays", async () => {
  const { page, panel } = await mountLog(tour);
  await panel.goTo(7);
  await panel.drop("Dear diary,\n");
  await textOf(panel.root.getByRole("alert")).toMatch(/log-\d+.jsonl was not opened.*no ACP events/);
  await panel.button("Dismiss").click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "empty", mimeType: "text/plain", buffer: Buffer.of() });
  await textOf(panel.root.getByRole("alert")).toContain("empty was not opened");
  await panel.seq().toBe(7);
});

test("a version that is chosen for one log is not that of the next", async () => {
  const { panel } = await mountLog(tour.slice(6, 10));
  await panel.button("Options").click();
  await panel.choose("Protocol version", "ACP v2 without a handshake");
  await textOf(panel.change("title")).toContain("cleared");
  await panel.button("Options").click();
  await panel.drop(tour.slice(6, 10));
  await textOf(panel.change("title")).toContain("ignored");
  await panel.button("Close this log").click();
  await textOf(panel.change("title")).toContain("cleared");
  await textOf(panel.root.getByLabel("Protocol version").locator(":checked")).toContain("ACP v2");
});

describe("the page that acp-fold view writes", () => {
  async function viewOf(input: string, ...flags: string[]) {
    const folder = await mkdtemp(join(tmpdir(), "acp-fold-view-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const out = join(folder, "page.html");
    const command = ["packages/devtools/dist/cli/main.js", "view", "-", "--out", out, ...flags];
    execFileSync(process.execPath, command, { input, stdio: "pipe" });
    const page = await newPage("file:");
    await page.goto(pathToFileURL(out).href);
    return { page, panel: drive(page, page.getByRole("region", { name: "ACP inspector" })) };
  }

  test("opens from disk, steps without a click, and has the linter's findings", async () => {
    const { page, panel } = await viewOf(linesOf(tour));
    await panel.seq().toBe(13);
    await page.keyboard.press("ArrowLeft");
    await textOf(panel.change("title")).toContain('"Second title" → "Last title"');
    await panel.show("Diagnostics");
    await textOf(panel.view).toMatch(/Line 9 event 8 warning unfinished-call Call "grep" never finished/);
  });

  test("lists every damaged line, and numbers all lines as the file does", async () => {
    const damage = ['{"from":"agent","mess', "not JSON", "nor this", "<html>", "\uFFFD"];
    const { panel } = await viewOf(
      `${linesOf(tour.slice(0, 4))}${damage.join("\n")}\n${linesOf(tour.slice(4))}`,
    );
    await textOf(panel.view.locator(".acp-note > b:first-child")).toMatch(
      /^Line 5\nLine 6\nLine 7\nLine 8\nLine 9\nLine 17/,
    );
    await panel.button("event 11").click();
    await textOf(panel.view).toContain("Event 11, line 17");
  });

  test("shows its flags, which apply to another log too until they are changed", async () => {
    const { panel } = await viewOf(linesOf(handshake(1)), "--dialect", "t3code");
    await panel.drop(tour);
    await panel.goTo(9);
    await textOf(panel.change("title")).toContain("cleared");
    await textOf(panel.root.getByLabel("Dialect", { exact: true }).locator(":checked")).toBe(
      "dialect: t3code",
    );
    await panel.choose("Dialect", "dialect: spec");
    await textOf(panel.change("title")).toContain("ignored");
  });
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
  await textOf(panel.root.locator(".acp-toast")).toContain("with 1 secret removed");
});

test("an anonymized recording is shown before it is saved, and is what was shown", async () => {
  const { page, panel } = await mountLog(tour);
  await panel.button("Export").click();
  await panel.button(/^Anonymized/).click();
  const dialog = panel.root.getByRole("dialog");
  await textOf(dialog).toMatch(/\d+ values replaced/);
  const kept = dialog.getByRole("table");
  await textOf(kept.getByRole("row", { name: /^status / })).toMatch(/completed/);
  expect(await kept.textContent()).not.toMatch(/anon\d|[{}"]/);
  await panel.button("The whole file").click();
  await panel.button("Save").focus();
  const shown = await dialog.locator("pre").textContent();
  expect(shown).toContain('"status":"completed"');
  expect(shown).not.toMatch(/Look around|a\.txt|First/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(await readFile(await download.path(), "utf8")).toBe(shown);
  await page.keyboard.press("Home");
  await panel.seq().toBe(0);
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

test("a test that is exported before the selected entity exists pins one that does", async () => {
  const { panel } = await mountLog(tour);
  await panel.choose("Selected entity", "tool call: Last title");
  await panel.goTo(5);
  expect(await panel.download(/^Vitest test/)).toMatch(/toEqual\(\{.*Streamed words/s);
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
  for (const tab of TABS) {
    await panel.show(tab);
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
