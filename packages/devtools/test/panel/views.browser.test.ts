import { describe, expect, test } from "vitest";
import { chunk, handshake, report, request, tour, update } from "./logs.js";
import { eventually, openLog, openStory, textOf } from "./manager.js";
import { mountLog } from "./pages.js";

describe("the event list", () => {
  test("a row gives the direction, kind, summary, session and time", async () => {
    const { panel } = await openLog(tour);
    await textOf(panel.rows.nth(2)).toBe("2→session/promptLook aroundmain200ms");
    await textOf(panel.rows.last()).toContain("←session/prompt result");
  });

  test("a run of chunks is one row, which unfolds", async () => {
    const { page, panel } = await openLog(tour);
    await textOf(panel.rows.nth(3)).toContain("×3Streamed words");
    await panel.rows.nth(3).getByText("agent_message_chunk").click();
    await page.keyboard.press("Enter");
    await eventually(() => panel.rows.count()).toBe(tour.length);
    await panel.rows.nth(4).click();
    await panel.seq().toBe(4);
  });

  test("a folded run is switched off whole, and an unfolded one chunk by chunk", async () => {
    const { page, panel } = await mountLog(tour);
    await panel.rows.nth(3).getByText("agent_message_chunk").click();
    await page.keyboard.press("x");
    await textOf(panel.root.getByRole("status")).toContain("without event 3 to 5");
    await page.keyboard.press("Enter");
    await page.keyboard.press("x");
    await textOf(panel.root.getByRole("status")).toContain("without event 3 to 4");
  });

  test("it and the waterfall give a call the title and status of the selected step", async () => {
    const { panel } = await mountLog(tour, { props: "at: 7" });
    await textOf(panel.rows.nth(4)).toContain("Second title · created");
    await panel.show("Waterfall");
    await textOf(panel.view.locator("[role=option]")).toBe("Second titlepending100ms\nSearch");
  });

  test("search finds a field in each way that the panel prints it", async () => {
    const { panel } = await mountLog(tour);
    const searches = {
      '"status": "completed"': 2,
      'stopReason: "end_turn"': 1,
      '{ "path": "a.txt", "obs': 1,
      "amed wor": 1,
    };
    for (const [text, rows] of Object.entries(searches)) {
      await panel.root.getByRole("searchbox").fill("");
      await eventually(() => panel.rows.count()).toBe(12);
      await panel.root.getByRole("searchbox").fill(text);
      await eventually(() => panel.rows.count()).toBe(rows);
      await textOf(panel.root.getByRole("status")).toBe(rows === 1 ? "1 row matches" : `${rows} rows match`);
    }
  });

  test("only the rows in view are drawn, and the selected one is among them", async () => {
    const calls = Array.from({ length: 2000 }, (_, n) => report({ title: `Call ${n}` }, `call-${n}`));
    const { panel } = await openLog([...handshake(2), ...calls]);
    await panel.goTo(1002);
    await textOf(panel.events.getByRole("option", { selected: true })).toContain("Call 1000");
    expect(await panel.rows.count()).toBeLessThan(50);
  });

  test("search and each filter narrow it", async () => {
    const { panel } = await openLog(tour);
    const seqs = () =>
      eventually(async () => (await panel.events.locator(".acp-seq").allTextContents()).map(Number));
    await panel.root.getByRole("searchbox").fill("streamed");
    await seqs().toEqual([3]);
    await panel.root.getByRole("searchbox").fill("no such text");
    await panel.button("Clear the filters").click();

    await panel.choose("Filter by session", "other");
    await seqs().toEqual([8]);
    await panel.choose("Filter by session", "Session");
    await panel.choose("Filter by kind", "tool_call");
    await seqs().toEqual([6, 8]);
    await panel.choose("Filter by kind", "Kind");
    await panel.choose("Filter by entity", "tool call: Last title");
    await seqs().toEqual([6, 7, 9, 10, 12]);
    await panel.choose("Filter by entity", "Entity");
    await panel.button("Only events with diagnostics").click();
    await seqs().toEqual([11]);
  });
});

describe("the step", () => {
  test("the frame is shown exactly, date strings included", async () => {
    const { panel } = await openStory("recordings--claude-v-2&acpStep=14");
    await textOf(panel.root.getByRole("region", { name: "Wire frame" })).toContain(
      '"updatedAt": "2026-12-25T15:32:23.070Z"',
    );
  });

  test("the key that a replaced rawInput drops is the only removed line", async () => {
    const { panel } = await openLog(tour);
    await panel.goTo(7);
    await textOf(panel.change("rawInput").locator("del")).toMatch(/^\s+"obsolete": true,?$/);
    expect(await panel.change("rawInput").locator("ins").count()).toBe(0);
  });

  test("each step is shown from its top", async () => {
    const long = (n: number) => report({ rawInput: Array.from({ length: 200 }, () => n) });
    const { panel } = await mountLog([...handshake(2), long(1), long(2)]);
    const frame = panel.root.getByRole("region", { name: "Wire frame" });
    await frame.evaluate(
      (pane) => new Promise((resolve) => ((pane.onscroll = resolve), (pane.scrollTop = 500))),
    );
    await panel.button("Previous event").click();
    expect(await frame.evaluate((pane) => pane.scrollTop)).toBe(0);
  });

  test("a number past the end becomes the last step, in its box too", async () => {
    const { panel } = await mountLog(tour, { props: "at: 2" });
    await panel.root.getByLabel("Event number").fill("999");
    await panel.seq().toBe(13);
  });

  test("a long text is compared word by word", async () => {
    const title = (word: string) =>
      report({ title: `Read the ${word} half of a file whose name is far too long for one short line` });
    const { panel } = await openLog([...handshake(2), title("first"), title("second")]);
    await textOf(panel.change("title").locator("del, ins")).toBe("first\nsecond");
  });

  test("set, cleared, appended, ignored and omitted differ in sign and word, and the rule is explained", async () => {
    const { panel } = await openLog([
      ...handshake(2),
      report({ title: "Old", name: "read" }),
      report({ title: "New", name: null, kind: 7 }),
      chunk("Hello"),
      chunk(" there"),
    ]);
    await textOf(panel.view.locator("[data-op=append]")).toMatch(/\+appended.* there.*chunk-appends/s);
    await panel.goTo(3);
    await textOf(panel.change("title")).toMatch(/●set.*replace [A-Z].+\.$/);
    await textOf(panel.change("name")).toContain("∅cleared");
    await textOf(panel.change("kind")).toMatch(/≠ignored.*sent 7, stays "other"/);
    await textOf(panel.view.locator("[data-op=omit]")).toMatch(/·omitted.*rawInput/);
  });

  test("an event that changed nothing says why", async () => {
    const unknown = update({ sessionUpdate: "novelty" });
    const { panel } = await openLog([...tour, unknown, unknown, request(9, "_vendor/ping", {})]);
    const reasons = {
      9: "was ignored",
      10: "the value that it had",
      15: "unknown, as the diagnostic of event 14 says",
      16: "an extension",
    };
    for (const [seq, reason] of Object.entries(reasons)) {
      await panel.goTo(Number(seq));
      await textOf(panel.view.locator(".acp-note")).toMatch(new RegExp(`changed nothing.*${reason}`));
    }
  });
});

test("the matrix lays a call's life out by field and event, and a cell goes to its step", async () => {
  const { panel } = await openLog(tour);
  await panel.goTo(12);
  await panel.show("Fields");
  const cells = panel.view.locator("tr[data-field=title] td");
  await eventually(() => cells.allTextContents()).toEqual([
    '●set "First title"',
    '●set "Second title"',
    "≠ignored null",
    "=same ",
    '●set "Last title"',
  ]);
  await textOf(panel.view.locator("tr[data-field=rawInput] td").last()).toContain("omitted");
  await cells.nth(1).click();
  await panel.seq().toBe(7);
});

test("the matrix does the same for a task", async () => {
  const { panel } = await openStory("tasks--follow-up-from-the-host");
  await panel.choose("Selected entity", "task: Follow-up: fix what you found");
  await panel.show("Fields");
  await textOf(panel.view.locator("tr[data-field=result]")).toContain("FINAL-D");
  await textOf(panel.view.locator("tr[data-field=result]")).not.toContain("HANDOFF");
});

test("blame from the state tree lists overwritten values, and marks the one in force", async () => {
  const { panel } = await openLog(tour);
  await panel.goTo(10);
  await panel.choose("Selected entity", "tool call: Search");
  await panel.show("State");
  for (const branch of [/^main/, /^toolCalls/, /^Second title/]) await panel.button(branch).click();
  await panel.button(/^title\s+"Second title"/).click();

  const blame = panel.root.getByRole("region", { name: "Blame" });
  await textOf(blame.getByRole("listitem")).toMatch(/First title.*Second title.*null-keeps.*Last title/s);
  await textOf(blame.locator("[data-when=current]")).toContain("event 7");
  await blame.getByRole("button", { name: "event 12" }).click();
  await textOf(blame.locator("[data-when=current]")).toContain("Last title");
});

test("blame of status has the null that did not clear it", async () => {
  const { panel } = await mountLog([...tour.slice(0, 13), report({ status: null })]);
  await panel.show("State");
  await panel.button(/^status/).click();
  await textOf(panel.root.getByRole("region", { name: "Blame" })).toMatch(/event 13.*sent null.*null-keeps/);
});

test("every field in the state tree has a blame that begins with its entity", async () => {
  const { panel } = await openStory("tasks--claude-subagent");
  await panel.show("State");
  const tree = panel.root.getByRole("region", { name: "State tree" });
  const closed = tree.getByRole("button", { expanded: false });
  while ((await closed.count()) > 0) await closed.first().dispatchEvent("click");
  const firstFields = tree.locator(":not(.acp-selected) > .acp-disclosure > div > .acp-leaf:first-of-type");
  expect(await firstFields.count()).toBeGreaterThan(10);
  for (const field of await firstFields.all()) {
    await field.dispatchEvent("click");
    await textOf(panel.root.getByRole("region", { name: "Blame" })).toContain("gave this value");
  }
});

describe("compare", () => {
  test("two versions part at the first null, though the handshake names one", async () => {
    const { panel } = await openLog(tour);
    await panel.show("Compare");
    await textOf(panel.view).toContain(
      `first differ at event 9. The tool call's title is then "Second title" in ACP v1, and null in ACP v2.`,
    );
    await panel.view.getByRole("button", { name: "event 9" }).first().click();
    await textOf(panel.view.getByRole("group", { name: "ACP v1" })).toMatch(/"Second title".*null-keeps/);
    await textOf(panel.view.getByRole("group", { name: "ACP v2" })).toMatch(
      /^title in ACP v2null.*null-clears/,
    );
    await panel.goTo(10);
    await textOf(panel.view).toContain("The same on both sides again");
  });

  test("two dialects part where they disagree, and equal sides say so", async () => {
    const { panel } = await openLog(tour);
    await panel.show("Compare");
    await panel.choose("Version on the right", "ACP v1, as recorded");
    await textOf(panel.view).toContain("the same state after every event");
    await panel.choose("Dialect on the right", "as T3 Code reads it");
    await textOf(panel.view).toMatch(/first differ at event 9.*null in ACP v1 as T3 Code reads it/);
  });
});

test("the waterfall draws calls and runs to scale, each linked to its step", async () => {
  const { panel } = await openStory("tasks--follow-up-from-the-host");
  await panel.button("Last event").click();
  await panel.show("Waterfall");
  const row = (name: string) => panel.view.getByRole("option", { name });
  await textOf(row("run D")).toContain("completed14.0s");
  const width = async (name: string) => (await row(name).locator(".acp-duration").boundingBox())!.width;
  expect((await width("run D")) / (await width("run B"))).toBeCloseTo(14 / 4, 1);
  await row("run B").click();
  await panel.seq().toBe(4);

  await panel.drop(tour);
  await panel.show("Waterfall");
  await textOf(row("Last title")).toContain("completed600ms");
  await panel.button("orphan-update at event 11").click();
  await panel.seq().toBe(11);
});

test("a diagnostic links to its step", async () => {
  const { panel } = await openLog(tour);
  await panel.show("Diagnostics");
  await panel.button("event 11").click();
  await panel.seq().toBe(11);
  await textOf(panel.root.getByRole("region", { name: "Transitions" })).toContain("orphan-update");
});

test("an extension's data has transitions and blame, and what nothing handles is listed", async () => {
  const credits = (left: number) => request(left, "acme/credits", { sessionId: "main", left });
  const acme = `AcpFold.defineExtension({ name: "acme", initial: { credits: 0 },
    on: { "acme/credits": ({ params }, { draft }) => void (draft.credits = params.left) } })`;
  const { panel } = await mountLog([...tour, request(7, "_acme/ping", {}), credits(90), credits(80)], {
    props: `options: { extensions: [${acme}] }`,
  });
  await textOf(panel.view.locator("[data-entity=extension]")).toMatch(/extension acme.*credits90 → 80/);
  expect(await panel.download(/^Vitest test/)).toMatch(/from "\.\/acme\.js".*extensions: \[extension0\]/s);

  await panel.show("Extensions");
  await textOf(panel.view.getByRole("row").last()).toBe("_acme/pingclient1event 14");
  await panel.button(/^credits/).click();
  await textOf(panel.root.getByRole("region", { name: "Blame" })).toMatch(/event 15.*0 → 90.*event 16/s);
});

describe("the conversation", () => {
  test("it is the step's session as a user would see it then, and a row opens its blame", async () => {
    const { panel } = await mountLog(tour, { props: "at: 4" });
    await panel.show("Conversation");
    const chat = panel.view.getByRole("log");
    await textOf(chat).toMatch(/^user\s+Look aroundagent\s+Streamed running$/);
    await panel.goTo(8);
    await textOf(chat).toMatch(/^other Search pending/);
    await panel.goTo(13);
    await textOf(chat).toMatch(/Streamed words.*Last title completed.*ended · end_turn · 1.10s$/);
    await chat.getByRole("button", { name: "Last title" }).click();
    await textOf(panel.root.getByRole("region", { name: "Blame" })).toContain('"pending" → "completed"');
  });

  test("a long one shows its end, and earlier rows on request", async () => {
    const calls = Array.from({ length: 40 }, (_, n) => report({ title: `Call ${n}.` }, `call-${n}`));
    const { panel } = await mountLog([...handshake(2), ...calls]);
    await panel.show("Conversation");
    await textOf(panel.view.getByRole("log")).toMatch(/^Show earlier rowsother Call 24\..*Call 39\./);
    await panel.button("Show earlier rows").click();
    await textOf(panel.view.getByRole("log")).toMatch(/^other Call 0\./);
  });
});

test("the connection shows its status, its error and what is unanswered at the step", async () => {
  const refusal = { jsonrpc: "2.0", id: 1, error: { code: -32000, message: "Sign in first" } };
  const opening = request(1, "session/new", { cwd: "/", mcpServers: [] });
  const { panel } = await mountLog([...handshake(1), opening, { from: "agent", message: refusal }]);
  await panel.show("Connection");
  await textOf(panel.view).toMatch(
    /auth_required.*session\/new failed with -32000: Sign in first.*Neither side/,
  );
  await panel.goTo(2);
  await textOf(panel.view.getByRole("table", { name: "Unanswered requests" })).toContain(
    "session/newevent 2",
  );
});
