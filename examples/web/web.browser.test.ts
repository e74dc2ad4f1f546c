import { createServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";

const FRAMEWORKS = ["react", "vue", "svelte", "dom"];
let server, browser;

beforeAll(async () => {
  server = await createServer({ root: import.meta.dirname, logLevel: "warn", server: { port: 0 } });
  await server.listen();
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Stands in for React's developer tools, and lists the components that each commit rendered. */
function watchRenders() {
  const PERFORMED_WORK = 1;
  const visit = (first) => {
    for (let fiber = first; fiber; fiber = fiber.sibling) {
      if (typeof fiber.type === "function" && fiber.flags & PERFORMED_WORK)
        window.renders.push(fiber.type.name);
      if (fiber.child !== fiber.alternate?.child) visit(fiber.child);
    }
  };
  window.renders = [];
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => visit(root.current),
  };
}

/** Opens the page, and waits until the agent asks to run the tests. */
async function open() {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(watchRenders);
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByText("Allow npm test?").waitFor();

  const rowsOf = (id) => page.locator(`#${id} li > p`).allTextContents();
  return {
    page,
    click: (name) => page.getByRole("button", { name }).click(),
    focused: () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent),
    expectEverywhere: (rows) =>
      expect
        .poll(() => Promise.all(FRAMEWORKS.map(rowsOf)), { timeout: 20_000 })
        .toEqual(FRAMEWORKS.map(() => rows)),
    // As text, because Vitest would rewrite an `import()` in a function.
    dispatch: (message, from = "agent") =>
      page.evaluate(`import("/store.ts").then(({ store }) => {
        const message = ${JSON.stringify(message)};
        store.sessions$.subscribe(([{ id }]) => message.params && (message.params.sessionId = id)).unsubscribe();
        store.dispatch({ from: "${from}", message });
      })`),
  };
}

const token = (text) => ({
  method: "session/update",
  params: {
    update: { sessionUpdate: "agent_message_chunk", messageId: "m", content: { type: "text", text } },
  },
});

const START = [
  "Is greet safe to change?",
  "I will read the code, find its callers and run the tests.",
  "Read greet.js" + "completed",
  "Find the callers of greet" + "completed",
  "Search for greet(" + "completed",
  "Only main.js calls it.",
];
const ASKED = [...START, "npm test" + "pending", "Permission: pending"];
const PASSED = "The tests pass, so greet is safe to change.";

test("all four frameworks draw the same live turn, through a permission to its end", async () => {
  const { click, focused, expectEverywhere } = await open();
  await expectEverywhere(ASKED);
  await click("Allow");
  await expectEverywhere([...START, "npm test" + "completed", "Permission: Allow", PASSED]);
  await expect.poll(focused).toBe("questions");
});

test("the picker changes the agent's mode, and the status follows the connection", async () => {
  const { page, click, dispatch } = await open();
  await click("Dismiss");
  await page.getByLabel("Mode").selectOption("Run commands");
  await click("Ask again");
  await page.getByText(PASSED).first().waitFor();
  expect(await page.getByRole("status").textContent()).toBe("Connected · demo");
  await dispatch({ type: "connection.closed", error: "The agent left." }, "host");
  await page.getByText("Disconnected · demo · The agent left.").waitFor();
});

test("a double click on Cancel asks nothing, and leaves the focus there", async () => {
  const { page, focused } = await open();
  await page.getByRole("button", { name: "Cancel" }).dblclick({ delay: 300 });
  await expect.poll(() => page.locator("#dom footer").allTextContents()).toEqual(["The turn was cancelled."]);
  await page.getByRole("button", { name: "Ask again", disabled: false }).waitFor();
  expect(await page.locator("#dom article").count()).toBe(1);
  expect(await focused()).toBe("Cancel");
});

test("a cancel shows in all four and takes the question away, and a replay adds to their rows", async () => {
  const { page, click, dispatch, expectEverywhere } = await open();
  await click("Cancel");
  await expectEverywhere([...START, "npm test" + "cancelled", "Permission: cancelled"]);
  await expect.poll(() => page.locator("#questions").textContent()).toBe("");

  await dispatch(
    { id: "r", method: "session/resume", params: { cwd: "/", replayFrom: { type: "start" } } },
    "client",
  );
  await dispatch(token("<b>Replayed</b>"));
  await dispatch({ id: "r", result: {} });
  await expectEverywhere(expect.arrayContaining(["<b>Replayed</b>"]));
});

test("in React, a streamed token renders the list and one row, and no other", async () => {
  const { page, dispatch, expectEverywhere } = await open();
  const rendersOf = async (text, shown) => {
    await page.evaluate("renders.length = 0");
    await dispatch(token(text));
    await expectEverywhere([...ASKED, shown]);
    return page.evaluate("renders");
  };
  expect(await rendersOf("One", "One")).toEqual(["Conversation", "Row"]);
  expect(await rendersOf(" token", "One token")).toEqual(["Conversation", "Row"]);
});
