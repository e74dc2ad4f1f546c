import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeRecording } from "@acp-fold/core/recording";
import { scenario } from "@acp-fold/core/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { startBridge } from "./bridge.js";

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "acp-fold-chat-"));
const TOUR = [...DEMO_AGENT, "--tour", "--pace", "1"];
const fixture = (name) => join(root, "fixtures", name);
const playing = (file) => [process.execPath, join(root, "packages/devtools/dist/cli/main.js"), "play", file];
let browser;

beforeAll(async () => (browser = await launchChromium()));
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** The bridge runs this for each connection, so a test can end the agent's process, and have another one follow. */
function restartable(...commands) {
  const [script, pids] = [join(folder, `${crypto.randomUUID()}.sh`), join(folder, crypto.randomUUID())];
  const cases = commands.map(
    (command, index) =>
      `${index + 1 < commands.length ? index + 1 : "*"}) exec ${command.map((word) => `'${word}'`).join(" ")};;`,
  );
  writeFileSync(script, `echo $$ >>'${pids}'\ncase $(($(wc -l <'${pids}'))) in\n${cases.join("\n")}\nesac\n`);
  const started = () => (existsSync(pids) ? readFileSync(pids, "utf8").trim().split("\n").map(Number) : []);
  return { command: ["sh", script], started };
}

async function open(command) {
  const bridge = await startBridge(command, "/workspace");
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.url().startsWith(bridge.url) || errors.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    await bridge.close();
    expect(errors).toEqual([]);
  });
  await page.goto(bridge.url);
  const click = (name) => page.getByRole("button", { name, exact: true }).first().click();
  return {
    page,
    click,
    see: (text) => page.getByText(text).first().waitFor(),
    shown: () => page.locator(".thread > .message").allTextContents(),
    send: async (text) => {
      await page.getByLabel("Message").fill(text);
      await click("Send");
    },
  };
}

async function takeTour({ page, send, click, see }, greeting) {
  await send(`Make it ${greeting}.`);
  await page.getByLabel(greeting).check();
  await click("Answer");
  await click("Allow");
  await see(`now says ${greeting}`);
  await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
}

test("the demo's turn is drawn in full, and is still there after a reload and after the agent is killed", async () => {
  const { command, started } = restartable(TOUR);
  const chat = await open(command);
  const { page, click, shown } = chat;
  await takeTour(chat, "howdy");
  const card = (title) => page.locator(".card", { hasText: title }).first();
  expect(await page.locator(".markdown strong").first().textContent()).toBe("scripted demo");
  expect(await page.locator(".thought").textContent()).toContain("could break its callers");
  expect(await page.locator(".plan [data-status=completed]").count()).toBe(3);
  expect(await card("callers of greet").locator(".card").textContent()).toContain("main.js:4");
  expect(await card("Edit greet.js").locator("ins").textContent()).toContain('"howdy"');
  expect(await card("npm test").textContent()).toMatch(/2 tests passed.*You chose: Allow/s);
  const first = await shown();

  await page.reload();
  await takeTour(chat, "good day");
  const second = await shown();
  expect(second.slice(0, -2)).toEqual(first);
  expect(() => process.kill(started()[0], 0)).toThrow("ESRCH");

  process.kill(started().at(-1), "SIGKILL");
  await expect.poll(() => started().length, { timeout: 20_000 }).toBe(3);
  await takeTour(chat, "hi");
  expect((await shown()).slice(0, -2)).toEqual(second);

  await click("Inspector");
  await page.getByRole("complementary").getByRole("region", { name: "Transitions" }).waitFor();
}, 120_000);

test("a conversation that the storage refuses comes back from the agent's replay", async () => {
  const recorded = (name) => playing(fixture(`recordings/claude-agent-acp/v1/${name}.jsonl`));
  const { page, see } = await open(restartable(recorded("plan"), recorded("plan.replay")).command);
  await page.getByLabel("Mode", { exact: false }).first().waitFor();
  await page.evaluate(() => {
    const store = sessionStorage.setItem.bind(sessionStorage);
    sessionStorage.clear();
    Storage.prototype.setItem = (key, value) => key === "chat" || store(key, value);
  });
  await page.reload();
  await see("Read the notes");
});

test("signing in, a picker, an answer that does not fit, and Stop", async () => {
  const { page, send, click, see } = await open([...TOUR, "--locked"]);
  await see("Sign-in needed");
  await click("With a name");
  await page.getByLabel("Name").fill("Ada");
  await click("Answer");
  await page.getByLabel("Mode").selectOption("Run commands");
  await send("Go.");
  await click("Answer");
  expect(await page.getByRole("alert").textContent()).toMatch(/choice|Greeting/);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  expect((await page.evaluate("axe.run()")).violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual(
    [],
  );
  await page.getByLabel("howdy").check();
  await click("Answer");
  await see("2 tests passed");

  await send("Again.");
  await page.getByLabel("howdy").waitFor();
  await click("Stop");
  await see("Stopped.");
  await see("Not answered");
});

test.each([1, 2])("a v%i recording of Claude plays through its permissions", async (version) => {
  const { page, send, click, see } = await open(
    playing(fixture(`recordings/claude-agent-acp/v${version}/permission-rejected.jsonl`)),
  );
  await send("Go.");
  await click("No");
  await page
    .locator(".card", { hasText: "touch created.txt" })
    .getByRole("button", { name: "No", exact: true })
    .click();
  await see("Both were rejected.");
});

test("a vendor's question is answered in its own form", async () => {
  const { page, send, click, see } = await open(playing(fixture("questions/qwen.jsonl")));
  await send("Ask me.");
  for (const name of ["port 443", "port 22", "port 25"]) await page.getByLabel(name).check();
  await click("Answer");
  await see("Answered:");
  // The recorded agent goes on only if it gets the answers that the real one took.
  await see("Done.");
});

function playingScript(write) {
  const file = join(folder, `${crypto.randomUUID()}.jsonl`);
  const [initialize, { message }, ...rest] = scenario(write).events(1);
  const withoutCapabilities = { from: "agent", message: { ...message, result: { protocolVersion: 1 } } };
  writeFileSync(file, writeRecording([initialize, withoutCapabilities, ...rest]));
  return playing(file);
}

test("a real replay changes nothing that was seen, and an agent that cannot reopen goes on below", async () => {
  const recorded = (name) => playing(fixture(`recordings/claude-agent-acp/v1/${name}.jsonl`));
  const forgetful = playingScript((script) =>
    script.prompt("And now?").say("A new start.").endTurn().prompt("Never sent"),
  );
  const { command, started } = restartable(
    recorded("subagent-native"),
    recorded("subagent-native.replay"),
    forgetful,
  );
  const { send, click, see, shown } = await open(command);
  await send("Have a subagent inspect the notes.");
  await click("Yes");
  await see("The subagent found 3 lines.");
  const live = await shown();
  expect(live.join()).toContain("CHILD-RESULT");

  // A recording's process ends with it, and the page connects to the next.
  await see("could not reopen");
  await send("And now?");
  await see("A new start.");
  expect(started()).toHaveLength(3);
  expect((await shown()).slice(0, -3)).toEqual(live);
});

test("text from the agent stays text, and loads nothing", async () => {
  const markup = '<img src="x" onerror="document.title = 1"><b>bold</b>';
  const markdown = "[run](javascript:alert(1)) ![picture](/picture.png)";
  const { page, send, see } = await open(
    playingScript((script) =>
      script
        .prompt("Go.")
        .think(markup)
        .say(`${markdown} ${markup}`)
        .plan([[markup, "pending"]])
        .toolCall("t", {
          title: markup,
          content: [{ type: "content", content: { type: "text", text: markup } }],
        })
        .askPermission("t")
        .answerPermission("allow"),
    ),
  );
  await send("Go.");
  await see("Allow");
  const thread = page.locator(".thread");
  expect((await thread.textContent()).split(markup).length - 1).toBeGreaterThanOrEqual(5);
  expect(await thread.locator("img, b, a").count()).toBe(0);
});
