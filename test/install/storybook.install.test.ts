import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startDevServer } from "../../packages/devtools/test/panel/dev-server.js";
import { report, tour } from "../../packages/devtools/test/panel/logs.js";
import { eventually, isolate, openStory, textOf } from "../../packages/devtools/test/panel/manager.js";
import { chromiumOptions } from "../../scripts/chromium.js";
import { serveStaticStorybook } from "../../scripts/storybook.js";
import { describeWithNodes, installNode, NEWER_NODE } from "./nodes.js";
import { createProject, install, pinned, readJson, writeFiles } from "./projects.js";
import { run, shellWith } from "./run.js";

// Each draws the title of the tour's call as the manual says to, with `titleIn(state)`.
const REACT = `
  import { useAcpStory } from "@acp-fold/devtools";
  import { createElement, memo } from "react";
  const Title = memo(() => createElement("h1", null, titleIn(useAcpStory().state)));
  const render = () => createElement(Title);`;
const VUE = `
  import { h, onUnmounted, shallowRef } from "vue";
  const render = (args, { acp }) => ({
    setup() {
      const step = shallowRef();
      const subscription = acp.step$.subscribe((next) => (step.value = next));
      onUnmounted(() => subscription.unsubscribe());
      return () => h("h1", titleIn(step.value.state));
    },
  });`;
const LIT = `
  import { html } from "lit";
  const render = (args, { acp }) => html\`<h1>\${titleIn(acp.state)}</h1>\`;`;

const PLAIN = {
  [REACT]: 'createElement("h1", null, "Plain")',
  [VUE]: '({ template: "<h1>Plain</h1>" })',
  [LIT]: "html`<h1>Plain</h1>`",
};

const THROWS_AT_8 = {
  events: [...tour.slice(0, 8), report({ title: "Fatal" }), report({ title: "Mended" })],
  at: 7,
};

function storiesOf(renderer: string, acp: object | undefined) {
  return `
    import { getToolCall } from "@acp-fold/core";
    import recording from "./run.jsonl?raw";
    ${renderer}
    function titleIn(state) {
      const title = getToolCall(state, "main", "read")?.title ?? "No call";
      if (title === "Fatal") throw new Error("The story cannot draw this.");
      return title;
    }
    const plain = () => ${PLAIN[renderer]};
    export default { title: "Card" };
    export const Read = ${acp ? `{ render, parameters: { acp: ${JSON.stringify(acp)} } }` : "{ render: plain }"};
    export const Recorded = { render, parameters: { acp: { events: recording, at: 3 } } };
    export const Throws = { render, parameters: { acp: ${JSON.stringify(THROWS_AT_8)} } };
    export const Plain = { render: plain };`;
}

const withVersionOf = (known: string, name: string) => pinned(known)[0].replace(known, name);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

function testStorybook(
  framework: string,
  renderer: string,
  packages: string[],
  { getShell = async () => shellWith(), reloadsOnSave = true } = {},
) {
  let project, shell;
  // In one step, or the dev server may load the empty file in between.
  function save(acp: object | undefined) {
    writeFileSync(join(project, "draft"), storiesOf(renderer, acp));
    renameSync(join(project, "draft"), join(project, "card.stories.js"));
  }

  beforeAll(async () => {
    project = createProject({
      ".storybook/main.js": `export default {
        framework: "${framework}",
        stories: ["../*.stories.js"],
        addons: ["@acp-fold/devtools"],
        core: { disableTelemetry: true, disableWhatsNewNotifications: true },
      };`,
    });
    shell = await getShell();
    await install(project, packages, shell);
  });

  // Unlike a build, the dev server pre-bundles the story's import of the package, and not the addon's own.
  const saving = reloadsOnSave ? ", and a saved edit gives the new log's position" : "";
  test(`the panel steps a story, also past an error, links keep the step${saving}`, async () => {
    save({ events: tour, at: 6 });
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const command = `npx --no -- storybook dev --host 127.0.0.1 --port ${port} --exact-port --no-version-updates`;
    await startDevServer(command, url, project, shell.env);
    const { page, panel, story } = await openStory("card--throws", {}, url);
    const title = story.locator("#storybook-root h1");
    await page.getByRole("tab", { name: "ACP" }).click();
    await panel.button("Next event").click();
    await story.getByText("The story cannot draw this.").first().waitFor();
    await panel.button("Next event").click();
    await title.getByText("Mended").waitFor();

    await page.getByText("Read", { exact: true }).click();
    await textOf(title).toBe("First title");
    await panel.button("Next event").click();
    await textOf(panel.change("title")).toContain('"First title" → "Second title"');
    await textOf(title).toBe("Second title");

    await page.waitForURL(/acpStep=7/);
    const alone = await isolate(page);
    await textOf(alone.locator("#storybook-root h1")).toBe("Second title");
    await alone.close();

    await page.getByText("Plain", { exact: true }).click();
    await textOf(title).toBe("Plain");
    await textOf(panel.root).toContain("give the story a log");
    await page.goBack();
    await panel.seq().toBe(7);
    await textOf(title).toBe("Second title");
    if (!reloadsOnSave) return;

    save({ events: tour, at: 12 });
    await panel.seq().toBe(12);
    await textOf(title).toBe("Last title");

    await panel.goTo(6);
    await panel.button("Switch off").click();
    await textOf(title).toBe("No call");
    save({ events: tour.slice(0, 10), at: 12 });
    await panel.seq().toBe(9);
    await textOf(title).toBe("Second title");
    await eventually(async () => page.url()).not.toMatch(/acpStep|acpOff/);

    save(undefined);
    await textOf(title).toBe("Plain");
    await textOf(panel.root).toContain("give the story a log");
    expect(await panel.rows.count()).toBe(0);
  });

  return { save, project: () => project };
}

describe("Storybook 9 with Vue, and without React", () => {
  const packages = ["storybook@9.1.22", "@storybook/vue3-vite@9.1.22", "vite@6", ...pinned("vue")];
  // This Storybook blanks a Vue story after about one save in three, also without any addon.
  testStorybook("@storybook/vue3-vite", VUE, packages, { reloadsOnSave: false });
});

describe("Storybook 10 with React", () => {
  const packages = [
    ...pinned("storybook", "@storybook/react-vite", "react", "react-dom", "vite", "vitest"),
    withVersionOf("storybook", "@storybook/addon-vitest"),
    withVersionOf("vitest", "@vitest/browser-playwright"),
    withVersionOf("playwright-core", "playwright"),
  ];
  const { save, project } = testStorybook("@storybook/react-vite", REACT, packages);

  test("it builds with the addon, and its panel steps the story", async () => {
    save({ events: tour, at: 6 });
    const storybook = await serveStaticStorybook(project());
    onTestFinished(storybook.stop);
    const { page, panel, story } = await openStory("card--read", {}, storybook.url);
    await page.getByRole("tab", { name: "ACP" }).click();
    await panel.button("Next event").click();
    await textOf(story.locator("#storybook-root h1")).toBe("Second title");
  });

  test("its Vitest addon draws each story at its step, and fails one that throws there", async () => {
    save({ ...THROWS_AT_8, at: 8 });
    writeFiles(project(), {
      "vitest.config.js": `
        import { storybookTest } from "@storybook/addon-vitest/vitest-plugin";
        import { playwright } from "@vitest/browser-playwright";
        const provider = playwright({ launchOptions: ${JSON.stringify(chromiumOptions())} });
        const browser = { enabled: true, headless: true, provider, instances: [{ browser: "chromium" }] };
        export default { plugins: [storybookTest()], test: { browser } };`,
      "played.stories.js": `
        import { expect } from "storybook/test";
        import { Throws } from "./card.stories.js";
        export default { title: "Played" };
        export const Played = { ...Throws, play: ({ canvas }) => expect(canvas.getByRole("heading")).toHaveTextContent("Second title") };`,
    });
    const flags = ["--reporter=json", "--outputFile=report.json"];
    await expect(run(project(), "npx", "--no", "--", "vitest", "run", ...flags)).rejects.toThrow();
    const results = readJson(project(), "report.json").testResults.flatMap((file) => file.assertionResults);
    expect(
      Object.fromEntries(results.map((one) => [one.title, one.failureMessages[0] ?? one.status])),
    ).toEqual({
      Read: expect.stringContaining("The story cannot draw this."),
      Recorded: "passed",
      Throws: "passed",
      Plain: "passed",
      Played: "passed",
    });
  });
});

describe("Storybook 10 with React and Webpack", () => {
  const packages = ["storybook@10.6.7", "@storybook/react-webpack5@10.6.7", ...pinned("react", "react-dom")];
  testStorybook("@storybook/react-webpack5", REACT, packages, { reloadsOnSave: false });
});

describeWithNodes("Storybook 11 with web components, and without React", () => {
  const packages = ["storybook@11.0.5", "@storybook/web-components-vite@11.0.5", "lit@3", ...pinned("vite")];
  testStorybook("@storybook/web-components-vite", LIT, packages, { getShell: () => installNode(NEWER_NODE) });
});
