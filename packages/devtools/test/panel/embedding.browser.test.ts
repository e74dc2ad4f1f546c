import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { tour } from "./logs.js";
import { drive, eventually, linesOf, newPage, openStory, textOf } from "./manager.js";

const resolve = createRequire(import.meta.url).resolve;

/** A blank page without React, with the standalone script and core as globals. */
async function plainPage() {
  const page = await newPage("about:blank");
  await page.setContent('<div id="here" style="height: 600px"></div>');
  await page.addScriptTag({ path: resolve("@acp-fold/devtools/standalone.js") });
  const lib = { entry: resolve("@acp-fold/core"), name: "Core", formats: ["iife" as const] };
  const define = { "process.env.NODE_ENV": '"production"' };
  const [core] = [
    await build({ configFile: false, logLevel: "error", define, build: { write: false, lib } }),
  ].flat();
  if (core && "output" in core) await page.addScriptTag({ content: core.output[0].code });
  return { page, panel: drive(page, page.getByRole("region", { name: "ACP inspector" })) };
}

test("mountInspector shows a recording in a page without React, updates and unmounts", async () => {
  const { page, panel } = await plainPage();
  await page.evaluate(
    `mounted = AcpFold.mountInspector(here, { events: ${JSON.stringify(linesOf(tour))}, at: 9 }); 0`,
  );
  await textOf(panel.change("title")).toContain("ignored");

  await page.evaluate(
    `mounted.update({ events: ${JSON.stringify(tour)}, at: 9, options: { dialect: "t3code" } })`,
  );
  await textOf(panel.change("title")).toContain("cleared");

  await page.evaluate("mounted.unmount()");
  expect(await page.locator("#here").innerHTML()).toBe("");
});

test("the page that acp-fold view writes opens from disk, and steps", async () => {
  const folder = await mkdtemp(join(tmpdir(), "acp-fold-view-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const out = join(folder, "page.html");
  execFileSync(process.execPath, ["packages/devtools/dist/cli/main.js", "view", "-", "--out", out], {
    input: linesOf(tour),
    stdio: "pipe",
  });
  const page = await newPage("file:");
  await page.goto(pathToFileURL(out).href);
  const panel = drive(page, page.getByRole("region", { name: "ACP inspector" }));
  await panel.goTo(7);
  await textOf(panel.change("title")).toContain('"First title" → "Second title"');
});

test("events of any shape can be stepped through in every view", async () => {
  const { page, panel } = await plainPage();
  await page.evaluate(`{
    const loop = {}; loop.loop = loop;
    const events = [null, 7, {}, { from: "agent" }, { from: "host", message: 1n }, { from: "agent", message: [loop] }];
    AcpFold.mountInspector(here, { events });
  }; 0`);
  for (const tab of ["Step", "Fields", "State", "Waterfall", "Compare", "Diagnostics"]) {
    await panel.show(tab);
    for (let seq = 0; seq < 6; seq++) {
      await panel.goTo(seq);
      expect(await panel.view.textContent()).not.toContain("This view failed");
    }
  }
});

test("a store that has events already keeps its numbering, and a reset begins a new log", async () => {
  const { page, panel } = await plainPage();
  await page.evaluate(`tour = ${JSON.stringify(tour)}; store = Core.createStore(Core.fold(tour.slice(0, 7)));
    AcpFold.mountInspector(here, { store }); 0`);
  await textOf(panel.root.locator(".acp-empty")).toContain("Waiting for the first event");
  await page.evaluate("store.dispatchAll(tour.slice(7, 12))");
  await panel.seq().toBe(11);
  await panel.goTo(7);
  await textOf(panel.change("title")).toContain('"First title" → "Second title"');

  await panel.button("Switch off").click();
  await page.evaluate("store.dispatch(tour[12])");
  await panel.button(/^Paused, 5 events behind/).click();
  await panel.seq().toBe(12);
  expect(await panel.download(/^Vitest test/)).toContain("restore(");

  await page.evaluate("store.reset(Core.initialState()); store.dispatchAll(tour.slice(0, 3))");
  await panel.seq().toBe(2);
  expect(await panel.root.getByRole("status").count()).toBe(0);
});

test("<Inspector store> follows a live store, and stays put while paused", async () => {
  const { page, story } = await openStory("inspector--live-store");
  const live = drive(page, story.getByRole("region", { name: "ACP inspector" }));
  const newest = async () => Number(await live.root.getByRole("slider").getAttribute("max"));
  await live.seq().toBeGreaterThan(2);

  await live.button("Live").click();
  await live.button("First event").click();
  const pausedAt = await newest();
  await eventually(newest).toBeGreaterThan(pausedAt + 2);
  await live.seq().toBe(0);

  await live.button(/^Paused/).click();
  await live.seq().toBeGreaterThan(pausedAt + 2);
});
