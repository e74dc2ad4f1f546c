import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, test } from "vitest";
import { startDevServer } from "./dev-server.js";
import { tour } from "./logs.js";
import { openStory, textOf } from "./manager.js";

const run = promisify(execFile);
const project = await mkdtemp(join(tmpdir(), "acp-fold-addon-"));
afterAll(() => rm(project, { recursive: true }));

const FILES = {
  "package.json": `{ "private": true, "type": "module" }`,
  ".storybook/main.js": `export default {
    framework: "@storybook/react-vite",
    stories: ["../*.stories.js"],
    addons: ["@acp-fold/devtools"],
    core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  };`,
  "card.stories.js": `import { getToolCall } from "@acp-fold/core";
    import { useAcpStory } from "@acp-fold/devtools";
    import { createElement } from "react";
    export default { title: "Card" };
    export const Read = {
      parameters: { acp: { events: ${JSON.stringify(tour)}, at: 6 } },
      render: () => createElement("h1", null, getToolCall(useAcpStory().state, "main", "read").title),
    };`,
};

beforeAll(async () => {
  const { packageManager, devDependencies } = JSON.parse(await readFile("package.json", "utf8"));
  for (const name of ["core", "devtools"]) {
    await run("npx", ["-y", packageManager, "pack", "--pack-destination", project], {
      cwd: join("packages", name),
    });
  }
  const tarballs = (await readdir(project)).map((name) => `./${name}`);
  await mkdir(join(project, ".storybook"));
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(project, name), text);
  const peers = ["storybook", "@storybook/react-vite", "react", "react-dom", "vite"];
  const wanted = peers.map((name) => `${name}@${devDependencies[name]}`);
  await run("npm", ["install", "--no-audit", "--no-fund", ...tarballs, ...wanted], { cwd: project });
});

// Unlike a build, the dev server pre-bundles the story's import of the package, and not the addon's own.
test("the packed addon works in the dev server of a fresh Storybook", { timeout: 300_000 }, async () => {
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
