import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { TABS } from "../../src/inspector/inspection.js";
import { tour } from "./logs.js";
import { openStory, textOf } from "./manager.js";
import { mountLog, plainPage } from "./pages.js";

async function seriousViolations({ page }: { page: Page }) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ fromShadowDom: ["div", ".acp-inspector"] })`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

test.for([
  { colorScheme: "light", background: "rgb(255, 255, 255)" },
  { colorScheme: "dark", background: "rgb(27, 29, 33)" },
] as const)(
  "axe finds no serious violation in any view, in $colorScheme",
  async ({ colorScheme, background }) => {
    const opened = await mountLog(tour, { props: 'options: { dialect: "spec" }' });
    const { page, panel } = opened;
    await page.emulateMedia({ colorScheme });
    expect(await panel.root.evaluate((root) => getComputedStyle(root).backgroundColor)).toBe(background);
    await panel.goTo(8);
    await panel.button("Switch off").click();
    await panel.goTo(7);
    expect(await seriousViolations(opened)).toEqual([]);

    await panel.change("title").getByRole("button").click();
    await panel.goTo(9);
    for (const tab of TABS) {
      await panel.show(tab);
      expect(await seriousViolations(opened)).toEqual([]);
    }
    await panel.button("Keys").click();
    expect(await seriousViolations(opened)).toEqual([]);
  },
);

test("docked at the side, the views go under the events and no control is cut off", async () => {
  const { panel } = await openStory("recordings--claude-v-2&panel=right");
  const [root, events, view] = await Promise.all(
    [panel.root, panel.events, panel.view].map((part) => part.boundingBox()),
  );
  expect(view!.y).toBeGreaterThanOrEqual(events!.y + events!.height);
  for (const control of await panel.root
    .locator(".acp-toolbar, .acp-filters, .acp-tabbar")
    .locator("button, select")
    .all()) {
    const box = await control.boundingBox();
    expect(box!.x + box!.width).toBeLessThanOrEqual(root!.x + root!.width);
  }
});

test("at 380 px no control is cut off in any view, and a blame opens in sight", async () => {
  const props = 'name: "a-recording-with-a-long-name.jsonl", options: { dialect: "t3code" }, at: 12';
  const { panel } = await mountLog(tour, { props, width: 380 });
  await panel.change("title").getByRole("button").click();
  const cause = await panel.view.locator("[data-when=current] .acp-change-name").boundingBox();
  expect(cause!.y + cause!.height).toBeLessThanOrEqual(680);

  for (const tab of TABS) {
    await panel.show(tab);
    const cut = await panel.root
      .locator("button:not(.acp-matrix *), select, input:not([hidden])")
      .evaluateAll((all) =>
        all.filter((one) => one.getBoundingClientRect().right > 380).map((one) => one.outerHTML),
      );
    expect(cut).toEqual([]);
    expect((await panel.root.locator(".acp-tabbar").boundingBox()).height).toBeLessThan(30);
  }
});

test("an inspector without a log says how to get one, and takes a dropped one", async () => {
  const opened = await plainPage();
  await opened.page.evaluate("void AcpFold.mountInspector(here)");
  await textOf(opened.panel.root.locator(".acp-empty")).toContain("Drop a log here");
  expect(await seriousViolations(opened)).toEqual([]);
  await opened.panel.drop(tour);
  await opened.panel.seq().toBe(13);
});
