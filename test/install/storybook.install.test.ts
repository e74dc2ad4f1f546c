import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startDevServer } from "../../packages/devtools/test/panel/dev-server.js";
import { tour } from "../../packages/devtools/test/panel/logs.js";
import { openStory, textOf } from "../../packages/devtools/test/panel/manager.js";
import { launchChromium } from "../../scripts/chromium.js";
import { serveStaticStorybook } from "../../scripts/storybook.js";
import { createProject, install, pinned } from "./projects.js";

describe("both tarballs, in a fresh Storybook", () => {
  let project;
  beforeAll(() => {
    project = createProject({
      ".storybook/main.js": `export default {
      framework: "@storybook/react-vite",
      stories: ["../*.stories.js"],
      addons: ["@acp-fold/devtools"],
      core: { disableTelemetry: true, disableWhatsNewNotifications: true },
    };`,
      "run.stories.js": `
      import { useAcpStory } from "@acp-fold/devtools";
      import events from "./run.jsonl?raw";
      export default { title: "Run" };
      export const Read = { parameters: { acp: { events, at: 3 } }, render: () => "At event " + useAcpStory().seq };`,
      "card.stories.js": `import { getToolCall } from "@acp-fold/core";
    import { useAcpStory } from "@acp-fold/devtools";
    import { createElement } from "react";
    export default { title: "Card" };
    export const Read = {
      parameters: { acp: { events: ${JSON.stringify(tour)}, at: 6 } },
      render: () => createElement("h1", null, getToolCall(useAcpStory().state, "main", "read").title),
    };`,
    });
    return install(project, pinned("storybook", "@storybook/react-vite", "react", "react-dom", "vite"));
  });

  // Unlike a build, the dev server pre-bundles the story's import of the package, and not the addon's own.
  test("the packed addon works in the dev server of a fresh Storybook", async () => {
    const url = "http://127.0.0.1:6016";
    await startDevServer(
      "npx --no -- storybook dev --host 127.0.0.1 --port 6016 --exact-port --no-version-updates",
      url,
      project,
    );
    const { page, panel, story } = await openStory("card--read", {}, url);
    await textOf(story.locator("#storybook-root h1")).toBe("First title");

    await page.getByRole("tab", { name: "ACP" }).click();
    await panel.button("Next event").click();
    await textOf(panel.change("title")).toContain('"First title" → "Second title"');
    await textOf(story.locator("#storybook-root h1")).toBe("Second title");
  });

  test("it builds with the addon, and its panel steps the story", async () => {
    const storybook = await serveStaticStorybook(project);
    onTestFinished(storybook.stop);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${storybook.url}/?path=/story/run--read`);
    const story = page.frameLocator("#storybook-preview-iframe").locator("#storybook-root");
    await story.getByText("At event 3").waitFor();
    await page.getByRole("tab", { name: /ACP/ }).click();
    await page.getByRole("button", { name: /^Next event/ }).click();
    await expect.poll(() => story.textContent(), { timeout: 30_000 }).toBe("At event 4");
  });
});
