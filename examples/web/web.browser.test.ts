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

  const rowsOf = (id) => page.locator(`#${id} li`).allTextContents();
  return {
    page,
    click: (name) => page.getByRole("button", { name }).click(),
    expectEverywhere: (rows) =>
      expect
        .poll(() => Promise.all(FRAMEWORKS.map(rowsOf)), { timeout: 20_000 })
        .toEqual(FRAMEWORKS.map(() => rows)),
    // As text, because Vitest would rewrite an `import()` in a function.
    dispatch: (message, from = "agent") =>
      page.evaluate(`import("/session.ts").then(({ store, chat }) => {
        const message = ${JSON.stringify(message)};
        message.params.sessionId = chat.sessionId;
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
];

test("all four frameworks draw the same live turn, through a permission to its end", async () => {
  const { click, expectEverywhere } = await open();
  await expectEverywhere([...START, "npm test" + "pending"]);
  await click("Allow");
  await expectEverywhere([...START, "npm test" + "completed", "The tests pass, so greet is safe to change."]);
});

test("a cancel shows in all four and takes the question away, and a replay replaces their rows", async () => {
  const { page, click, dispatch, expectEverywhere } = await open();
  await click("Cancel");
  await expectEverywhere([...START, "npm test" + "cancelled"]);
  await expect.poll(() => page.locator("#controls").textContent()).toBe("Ask again");

  await dispatch(
    { id: "r", method: "session/resume", params: { cwd: "/", replayFrom: { type: "start" } } },
    "client",
  );
  await dispatch(token("<b>Replayed</b>"));
  await expectEverywhere(["<b>Replayed</b>"]);
});

test("in React, a streamed token renders one row and not the list", async () => {
  const { page, dispatch, expectEverywhere } = await open();
  const rendersOf = async (text, shown) => {
    await page.evaluate("renders.length = 0");
    await dispatch(token(text));
    await expectEverywhere([...START, "npm test" + "pending", shown]);
    return page.evaluate("renders");
  };
  expect(await rendersOf("One", "One")).toEqual(["Timeline", "Row"]);
  expect(await rendersOf(" token", "One token")).toEqual(["Row"]);
});
