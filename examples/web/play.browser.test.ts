import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";

let server, browser;

beforeAll(async () => {
  server = await createServer({ root: import.meta.dirname, logLevel: "warn", server: { port: 0 } });
  await server.listen();
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function play(fixture?: string) {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(() => page.close());
  if (fixture)
    await page.route(
      (url) => url.pathname === "/run.jsonl",
      (route) =>
        route.fulfill({ path: fileURLToPath(new URL(`../../fixtures/${fixture}`, import.meta.url)) }),
    );
  await page.goto(`${server.resolvedUrls.local[0]}?play=run.jsonl`);
  return { page, errors };
}

test.each([1, 2])(
  "a v%i recording of Claude drives the page, through two permission requests to its last words",
  async (version) => {
    const { page, errors } = await play(`recordings/claude-agent-acp/v${version}/permission-rejected.jsonl`);
    const refuse = () => page.getByRole("button", { name: "No", exact: true }).first().click();
    await refuse();
    await page.getByText("touch created.txt").first().waitFor();
    await refuse();
    await page.getByText("Both were rejected.").first().waitFor();
    expect(errors).toEqual([]);
  },
);

test("a vendor's question is drawn as a form, and its answer lets the agent go on", async () => {
  const { page, errors } = await play("questions/qwen.jsonl");
  await page.locator("#questions select").first().selectOption("443");
  await page.locator("#questions select").last().selectOption(["22", "25"]);
  await page.getByRole("button", { name: "Answer" }).click();
  await page.getByText("Done.").nth(3).waitFor();
  expect(await page.getByText("(accepted)").count()).toBe(4);
  expect(errors).toEqual([]);
});

test("it says so when ?play= names no file", async () => {
  const { page } = await play();
  await page.getByRole("status").getByText('this server has no "run.jsonl"').waitFor();
});
