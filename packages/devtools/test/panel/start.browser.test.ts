import { test } from "vitest";
import { startDevServer } from "./dev-server.js";
import { openStory, textOf } from "./manager.js";

const ADDRESS = "http://127.0.0.1:6006";

test(
  "npm start serves the panel, which steps a story through a real recording",
  { timeout: 300_000 },
  async () => {
    await startDevServer("npm start", ADDRESS);
    const { panel, story } = await openStory("recordings--claude-v-2&acpStep=18", {}, ADDRESS);
    await textOf(story.getByRole("article").getByRole("heading")).toBe("Read File");

    await panel.button("Next event").click();
    await textOf(panel.change("title")).toContain('"Read File" → "Read notes.txt"');
    await textOf(story.getByRole("article").getByRole("heading")).toBe("Read notes.txt");
  },
);
