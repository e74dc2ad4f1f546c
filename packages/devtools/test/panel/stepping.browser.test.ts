import { expect, inject, test } from "vitest";
import { tour } from "./logs.js";
import { eventually, newPage, openLog, openStory, textOf, visit } from "./manager.js";

const CLEAR = "patching--clear-and-replace";

test("stepping to the update that nulls the title shows the transition, and the story changes", async () => {
  const { panel, story } = await openStory(`${CLEAR}&acpStep=0`);
  const title = story.locator("[data-field=title] td").last();
  await textOf(title).toBe('"Read config.json"');

  await panel.button("Next event").click();
  await textOf(panel.change("title")).toMatch(/cleared.*"Read config.json" → null.*null-clears ACP v2/);
  await textOf(title).toBe("null");

  await panel.button("Previous event").click();
  await textOf(title).toBe('"Read config.json"');
});

test("v1 and v2 stand side by side, and the controls choose the panel's version and the dialect", async () => {
  const { page, panel, story } = await openStory(CLEAR);
  const [v1, v2] = [2, 3].map((column) => story.locator(`[data-field] td:nth-child(${column})`));
  await textOf(v2).toBe(["null", "null", '"other"', '"pending"', "[]", "null", "null"].join("\n"));
  await textOf(v1).toContain('"read_file"\n"Read config.json"\n"read"');

  await page.getByRole("tab", { name: /Controls/ }).click();
  await page.getByRole("radio", { name: "1" }).check();
  await page.getByRole("radio", { name: "t3code" }).check();
  await textOf(v1).toContain('"read_file"\nnull\n"other"');

  await page.getByRole("tab", { name: "ACP" }).click();
  await textOf(panel.change("name")).toContain("ignored");
  await textOf(panel.change("kind")).toMatch(/cleared.*ACP v1, with v1Nulls: "clear"/);
});

test("the slider scrubs a real recording, and the story follows", async () => {
  const { panel, story } = await openStory("recordings--claude-v-2");
  await panel.root.getByRole("slider").fill("18");
  await textOf(story.getByRole("article").getByRole("heading")).toBe("Read File");
  await panel.root.getByRole("slider").fill("19");
  await textOf(story.getByRole("article").getByRole("heading")).toBe("Read notes.txt");
});

test("switching an event off shows the state without it, and switching it on brings it back", async () => {
  const { panel, story } = await openLog(tour);
  const titles = story.getByRole("article").getByRole("heading");
  await panel.goTo(12);
  await panel.button("Switch off").click();
  await textOf(panel.view).toContain("It is switched off");
  await textOf(titles).toContain("Second title");

  await panel.button("Switch all on").click();
  await textOf(titles).toContain("Last title");
});

test("playback keeps the recorded pauses, or a fixed rate", async () => {
  const pause = 60_000;
  const url = inject("storybookUrl");
  const page = await newPage(url);
  // Before the page loads, since a fake clock cannot clear a timer that the real one has set.
  await page.clock.install();
  const { panel } = await visit(page, url, "recordings--claude-v-2");
  await panel.drop(tour.map((event, seq) => ({ ...event, at: seq < 6 ? seq : pause + seq })));
  await panel.button("Play").click();
  await page.clock.fastForward(pause / 2);
  await panel.seq().toBe(5);
  await page.clock.fastForward(pause);
  await panel.seq().toBe(13);

  await page.clock.pauseAt(Date.now() + 10 * pause);
  await panel.choose("Speed", "2 events/s");
  await panel.button("Play").click();
  await page.clock.runFor(4200);
  await panel.seq().toBe(8);
  await panel.button("Pause").click();
  await page.clock.runFor(2000);
  await panel.seq().toBe(8);
});

test("an entity's next change skips the events that left it alone", async () => {
  const { panel } = await openLog(tour);
  await panel.choose("Selected entity", "tool call: Last title");
  await panel.goTo(9);
  await panel.button("Next change of this entity").click();
  await panel.seq().toBe(12);
  await panel.goTo(8);
  await panel.button("Previous change of this entity").click();
  await panel.seq().toBe(7);
});

test("the keyboard alone steps, jumps, switches off, searches, blames and plays", async () => {
  const { page, panel } = await openLog(tour);
  const moves = { Home: 0, "Shift+ArrowRight": 10, ArrowLeft: 9, "[": 7, "]": 9, End: 13 };
  for (const [key, seq] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await panel.seq().toBe(seq);
  }
  await page.keyboard.press("x");
  await textOf(panel.root.getByRole("status")).toContain("without event 13");
  await page.keyboard.press("x");

  await page.keyboard.press("/");
  await page.keyboard.type("second title");
  await eventually(() => panel.rows.count()).toBe(2);
  for (const key of ["Enter", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await panel.seq().toBe(7);

  const blame = panel.root.getByRole("region", { name: "Blame" });
  for (const [key, field] of [
    ["b", "title"],
    ["b", "rawInput"],
    ["Shift+B", "title"],
  ]) {
    await page.keyboard.press(key);
    await textOf(blame.getByRole("heading")).toContain(`${field} of tool call`);
  }
  await page.keyboard.press("1");
  await panel.change("title").getByRole("button").press("Enter");
  await textOf(blame).toContain("First title");

  // The button that had the focus has gone with its view.
  await page.keyboard.press("2");
  expect(await panel.root.getByRole("tab", { selected: true }).textContent()).toBe("Fields");
  await page.keyboard.press("Space");
  await panel.seq().toBe(13);
});
