import { expect, inject, test } from "vitest";
import { eventually, isolate, newPage, openStory, textOf } from "./manager.js";

test("a link reproduces the step and the events that are switched off", async () => {
  const { page, panel, story } = await openStory("recordings--claude-v-2");
  await panel.goTo(19);
  await panel.button("Switch off").click();
  await panel.goTo(20);
  await page.waitForURL(/acpStep=20/);

  await page.reload();
  await panel.seq().toBe(20);
  await textOf(story.getByRole("article").getByRole("heading")).toBe("Read File\nRead File");
  await textOf(panel.root.getByRole("status")).toContain("without event 19");
});

test("a story opened without the manager takes its step from the link", async () => {
  const { origin } = new URL(inject("storybookUrl"));
  const page = await newPage(origin);
  await page.goto(`${origin}/iframe.html?id=recordings--claude-v-2&acpStep=18`);
  await textOf(page.getByRole("article").getByRole("heading")).toBe("Read File");
});

test("the step does not leak into the next story", async () => {
  const { page, panel } = await openStory("recordings--claude-v-2&acpStep=3");
  await panel.seq().toBe(3);
  await page.getByRole("link", { name: "Codex, v2" }).click();
  await panel.seq().toBeGreaterThan(40);
  await eventually(async () => page.url()).not.toContain("acpStep");
});

test("Back returns to the step and the switched-off events, and Forward to the other story's", async () => {
  const { page, panel, story } = await openStory("recordings--codex-v-2&acpOff=41&acpStep=48");
  await panel.seq().toBe(48);
  const drawn = await story.locator("main").textContent();
  await page.getByRole("link", { name: "Claude, v2" }).click();
  await panel.seq().toBeGreaterThan(48);
  await panel.goTo(18);
  await page.waitForURL(/acpStep=18/);

  await page.goBack();
  await panel.seq().toBe(48);
  await textOf(panel.root.getByRole("status")).toContain("without event 41");
  await textOf(story.locator("main")).toBe(drawn);
  await eventually(async () => page.url()).toMatch(/codex-v-2(?=.*acpStep=48)(?=.*acpOff=41)/);

  await page.goForward();
  await panel.seq().toBe(18);
  await textOf(story.getByRole("article").getByRole("heading")).toBe("Read File");
  expect(await panel.root.getByText("without event").count()).toBe(0);
});

test("a story that is chosen during a playback opens at its own position", async () => {
  const { page, panel } = await openStory("recordings--claude-v-2");
  await panel.seq().toBeGreaterThan(0);
  for (const name of ["Codex, v2", "Claude, v2", "Codex, v2", "Claude, v2"]) {
    await panel.goTo(3);
    await panel.button("Switch off").click();
    await panel.choose("Speed", "100 events/s");
    // In one task, so that the playback cannot end before the story changes.
    const link = await page.getByRole("link", { name }).elementHandle();
    await panel.button("Play").evaluate((play: HTMLElement, next) => {
      play.click();
      requestAnimationFrame(() => (next as HTMLElement).click());
    }, link);

    await eventually(() => panel.root.getByText("without event").count()).toBe(0);
    await eventually(() => panel.button("Last event").isDisabled()).toBe(true);
    await eventually(async () => page.url()).not.toMatch(/acpStep|acpOff/);
  }
});

test("a story that is opened in isolation keeps its step and switched-off events", async () => {
  const { page, panel } = await openStory("recordings--claude-v-2");
  await panel.goTo(19);
  await panel.button("Switch off").click();
  await panel.goTo(20);
  const alone = await isolate(page);
  await textOf(alone.getByRole("article").getByRole("heading")).toBe("Read File\nRead File");
});

test("a control that changes the log gives the new log's own position", async () => {
  const { page, panel, story } = await openStory("patching--clear-and-replace&acpStep=0");
  await panel.seq().toBe(0);
  await page.getByRole("tab", { name: /Controls/ }).click();
  await page.getByRole("radio", { name: "1" }).check();
  await textOf(story.locator("[data-field=kind] td").last()).toBe('"other"');
  await page.getByRole("tab", { name: "ACP" }).click();
  await panel.seq().toBe(3);
  await eventually(async () => page.url()).not.toContain("acpStep");
});

test("a control that leaves the log alone leaves the position too", async () => {
  const { page, panel, story } = await openStory("tasks--held&acpStep=2");
  await page.getByRole("tab", { name: /Controls/ }).click();
  await page.locator("textarea[name=about]").fill("Other words.");
  await textOf(story.locator("#storybook-root")).toMatch(/Other words.Now: 1.0s/);
  await page.getByRole("tab", { name: "ACP" }).click();
  await panel.seq().toBe(2);
});

test("a step that is typed past the end gives the last step, in the box too", async () => {
  const { panel } = await openStory("patching--clear-and-replace&acpStep=0");
  await panel.root.getByLabel("Event number").fill("999");
  await panel.seq().toBe(3);
});
