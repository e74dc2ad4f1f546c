import { expect, test } from "vitest";
import { startDevServer } from "./dev-server.js";
import { tour } from "./logs.js";
import { eventually, newPage, textOf, visit } from "./manager.js";

const ADDRESS = "http://127.0.0.1:6006";

test(
  "npm start serves a panel that steps a story, and keeps a dropped log from the server",
  { timeout: 300_000 },
  async () => {
    await startDevServer("npm start", ADDRESS);
    const page = await newPage(ADDRESS);
    // Storybook's channel is mirrored to the dev server over a socket.
    const sent: string[] = [];
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
    const { panel, story } = await visit(page, ADDRESS, "recordings--claude-v-2&acpStep=18");
    await textOf(story.getByRole("article").getByRole("heading")).toBe("Read File");

    await panel.button("Next event").click();
    await textOf(panel.change("title")).toContain('"Read File" → "Read notes.txt"');
    await textOf(story.getByRole("article").getByRole("heading")).toBe("Read notes.txt");

    await panel.drop(tour);
    await textOf(story.getByRole("article")).toContain("Last title");
    await eventually(async () => sent.join()).toContain("acp-fold/cue");
    expect(sent.join()).not.toContain("Last title");
  },
);
