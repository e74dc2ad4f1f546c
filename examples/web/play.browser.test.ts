import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";

test.each([1, 2])(
  "a v%i recording of Claude drives the page, through two permission requests to its last words",
  async (version) => {
    const recording = new URL(
      `../../fixtures/recordings/claude-agent-acp/v${version}/permission-rejected.jsonl`,
      import.meta.url,
    );
    const server = await createServer({ root: import.meta.dirname, logLevel: "warn", server: { port: 0 } });
    await server.listen();
    const browser = await launchChromium();
    onTestFinished(() => server.close());
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.route(
      (url) => url.pathname === "/run.jsonl",
      (route) => route.fulfill({ path: fileURLToPath(recording) }),
    );

    await page.goto(`${server.resolvedUrls!.local[0]}?play=run.jsonl`);
    const refuse = () => page.getByRole("button", { name: "No", exact: true }).first().click();
    await refuse();
    await page.getByText("touch created.txt").first().waitFor();
    await refuse();
    await page.getByText("Both were rejected.").first().waitFor();
    expect(errors).toEqual([]);
  },
);
