import { expect, inject, test } from "vitest";
import { drive, eventually, newPage, openStory, textOf } from "./manager.js";

const url: string = inject("storybookUrl");

test("Storybook opens on the first lesson, and the panel does what the lessons say", async () => {
  const page = await newPage(url);
  await page.goto(url);
  const panel = drive(page, page.getByRole("region", { name: "ACP inspector" }));
  const story = page.frameLocator("#storybook-preview-iframe");
  await textOf(story.locator(".lesson")).toContain("Press its › button");
  await panel.button("Next event").click();
  await page.keyboard.press("ArrowRight");
  await textOf(story.locator("[data-field=title] td")).toBe('"Read config.json"\nnull');
  await panel.show("Compare");
  await textOf(panel.view).toContain("first differ at event 2");
  for (const key of ["ArrowRight", "b"]) await page.keyboard.press(key);
  await textOf(panel.root.getByRole("region", { name: "Blame" })).toMatch(/^title of.*null-keeps/);

  await panel.show("Step");
  await panel.goTo(7);
  await textOf(story.locator(".result")).toBe("No result yet");
  await panel.goTo(6);
  await panel.button("Switch off").click();
  await panel.goTo(7);
  await textOf(story.locator(".result")).toBe("Half done");
});

test(
  "every story of a recording draws its cards, with none left spinning",
  { timeout: 180_000 },
  async () => {
    const { entries } = await (await fetch(`${url}/index.json`)).json();
    const ids = Object.keys(entries).filter((id) =>
      /^recordings--|^more-agents--|^tasks--(claude|codex)/.test(id),
    );
    expect(ids.length).toBeGreaterThanOrEqual(24);
    const page = await newPage(url);
    for (const id of ids) {
      await page.goto(`${url}/iframe.html?id=${id}`);
      await page
        .getByRole("article", { name: id.startsWith("tasks") ? "Task" : "Tool call" })
        .first()
        .waitFor();
      expect(
        await page.locator("article [data-status=in_progress], article [data-status=running]").count(),
        id,
      ).toBe(0);
      expect(await page.locator(".about").count(), `the line of ${id} on what to look for`).toBe(1);
    }
  },
);

test.for(["follow-up-from-the-host", "follow-up-from-the-wire", "completed-too-early"])(
  "%s: the parent's look finds the task working without a result, and its wake brings FINAL-D",
  async (name) => {
    const { panel, story } = await openStory(`tasks--${name}`);
    const followUp = story.locator("[data-task=task-2]");
    await textOf(followUp.locator("header")).toContain("workingrunning");
    await textOf(followUp.locator(".result")).toBe("No result yet");
    await eventually(() => story.getByText("premature-completion").count()).toBe(
      name === "completed-too-early" ? 1 : 0,
    );

    await panel.button("Last event").click();
    await textOf(story.locator(".result")).toBe("FINAL-B\nFINAL-D");
    await textOf(followUp).toContain("delivery delivered");
    const durations = (await followUp.locator(".runs").textContent()).match(/\d+\.\ds/g);
    expect(durations).toEqual(name.endsWith("host") ? ["2.0s", "14.0s"] : null);
    if (name === "completed-too-early")
      await textOf(story.locator(".warning")).toMatch(/^At 13.0s, event 12/);
  },
);

test.for([
  ["held", "FINAL-A\nFINAL-B", "A\nB"],
  ["removed", "FINAL-A", "A\nB"],
  ["reordered", "FINAL-B", "A\nB\nC"],
])("the %s continuation ends with the right results, and each run once", async ([name, results, runs]) => {
  const { story } = await openStory(`tasks--${name}`);
  await textOf(story.locator(".result")).toBe(results);
  await textOf(story.locator(".runs code")).toBe(runs);
});

test("a story that is an inspector itself has the whole canvas, and the next story has its panel again", async () => {
  const { page, story, panel } = await openStory("inspector--recording");
  await eventually(() => panel.root.isVisible()).toBe(false);
  const { height } = await story.getByRole("region", { name: "ACP inspector" }).boundingBox();
  expect(height).toBeGreaterThan(800);
  await page.getByRole("link", { name: "Start here" }).click();
  await panel.seq().toBe(0);
});

async function openAlone(id: string) {
  const page = await newPage(url);
  await page.goto(`${url}/iframe.html?id=${id}`);
  return page;
}

test("from the wire, the follow-up keeps both runs, and FINAL-D is the result of the last", async () => {
  const page = await openAlone("tasks--follow-up-from-the-wire&acpStep=999");
  const runs = page.locator("[data-task=task-2] li");
  await eventually(() => runs.count()).toBe(2);
  await textOf(runs.last()).toMatch(/completed.*FINAL-D/);
  expect(await runs.first().textContent()).not.toContain("FINAL-D");
});

test("a task that ended without a result says so, and does not say that one is available", async () => {
  const page = await openAlone("tasks--claude-background-command");
  const task = page.getByRole("article", { name: "Task" });
  await textOf(task).toMatch(/settled.*Ended without reporting a result/);
  expect(await task.textContent()).not.toContain("result_available");
});

test("the conversation shows a refused prompt, a rejected command and a subagent's rows for what they are", async () => {
  await textOf((await openAlone("more-agents--kimi-refused")).locator(".outcome")).toMatch(/^Refused: /m);
  await textOf((await openAlone("more-agents--cline-rejected")).locator("main")).toMatch(
    /failed.*The user chose: Reject/,
  );
  await textOf((await openAlone("more-agents--qwen-subagent")).locator(".nested")).toContain("FINAL-CHILD");
});
