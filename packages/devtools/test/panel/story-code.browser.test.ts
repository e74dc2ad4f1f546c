import { expect, inject, test } from "vitest";
import { tour } from "./logs.js";
import { eventually, newPage, openStory, textOf, visit } from "./manager.js";

test("a story's extension folds in the story and in the panel, and so does a log opened over it", async () => {
  const { panel, story } = await openStory("your-code--extension&acpStep=3");
  await textOf(story.locator("header").first()).toContain("82 credits");
  await textOf(story.getByRole("article", { name: "Plan" })).toContain("Fix the parser");
  await textOf(panel.view).toMatch(/acme.*credits.*100 → 82/);

  await panel.goTo(2);
  await textOf(panel.view.locator("[data-entity=plan]")).toContain("Fix the parser");
  await panel.goTo(7);
  await panel.button("Switch off").click();
  await panel.show("Extensions");
  await textOf(panel.view).toMatch(/acme\/mood.*credits\s+82/);
  await panel.root.locator(".acp-more button").click();
  await textOf(panel.root.locator(".acp-popup")).toMatch(/Extensions$/);

  const params = { sessionId: "acme-session", left: 7 };
  await panel.drop([{ from: "agent", message: { jsonrpc: "2.0", method: "acme/credits", params } }]);
  await textOf(panel.view).toMatch(/credits.*→ 7/);
  await textOf(story.locator("header").first()).toContain("7 credits");
});

test("a story's reducer is shown beside acp-fold, with its diverging fields marked and a jump to the first", async () => {
  const { panel } = await openStory("your-code--reducer");
  const marked = panel.view.locator("[data-diverges]");
  await textOf(panel.view).toContain("Your reducer first diverges");
  expect(await marked.count()).toBeGreaterThan(2);

  await panel.view
    .getByRole("button", { name: /^event/ })
    .first()
    .click();
  await textOf(panel.view).toContain("1 of 1 diverge");
  await textOf(marked.locator("th")).toBe("≠ title\n≠ rawInput");
  await textOf(marked.first().locator("td")).toBe('"Read notes.txt"\n"Read File"');
  await textOf(panel.view.locator("[data-field=kind] td")).toBe('"read"\n"read"');

  await panel.button("Previous event").click();
  await textOf(panel.view).toContain("0 of 1 diverge");
  await panel.button("Next event").click();
  await eventually(() => marked.count()).toBe(2);
  await panel.root.page().keyboard.press("x");
  await textOf(panel.view).toContain("0 of 1 diverge");

  await panel.drop(tour);
  await textOf(panel.view).toContain("first diverges at event 7");
  await panel.drop(tour.slice(0, 7));
  await textOf(panel.view).toContain("agrees with acp-fold at every step");
});

test("a story from another origin is stepped without its extension, and the panel says so", async () => {
  const url: string = inject("storybookUrl");
  const other = url.replace("127.0.0.1", "localhost");
  const page = await newPage([url, other]);
  await page.addInitScript(
    (preview) => Object.assign(window, { PREVIEW_URL: preview }),
    `${other}/iframe.html`,
  );
  const { panel, story } = await visit(page, url, "your-code--extension");
  await textOf(panel.root).toContain("cannot run its extensions");
  await panel.goTo(1);
  await textOf(story.locator("header").first()).toContain("100 credits");
});
