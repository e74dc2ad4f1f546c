import { describe, expect, test } from "vitest";
import { TABS } from "../../src/inspector/inspection.js";
import { chunk, handshake, report, tour } from "./logs.js";
import { drive, eventually, linesOf, openStory, textOf } from "./manager.js";
import { mountLog, plainPage, reactPage } from "./pages.js";

test("mountInspector shows a recording in a page without React, updates and unmounts", async () => {
  const { page, panel } = await plainPage();
  await page.evaluate(
    `mounted = AcpFold.mountInspector(here, { events: ${JSON.stringify(linesOf(tour))}, at: 9 }); 0`,
  );
  await textOf(panel.change("title")).toContain("ignored");

  await page.evaluate(
    `mounted.update({ events: ${JSON.stringify(tour)}, at: 9, options: { dialect: "t3code" } })`,
  );
  await textOf(panel.change("title")).toContain("cleared");

  await page.evaluate("mounted.unmount()");
  expect(await page.locator("#here").innerHTML()).toBe("");
});

test("events of any shape can be stepped through in every view", async () => {
  const { page, panel } = await plainPage();
  await page.evaluate(`{
    const loop = {}; loop.loop = loop;
    const events = [null, 7, {}, { from: "agent" }, { from: "host", message: 1n }, { from: "agent", message: [loop] }];
    AcpFold.mountInspector(here, { events });
  }; 0`);
  await panel.events.waitFor();
  for (const tab of TABS) {
    await panel.show(tab);
    for (let seq = 0; seq < 6; seq++) {
      await panel.goTo(seq);
      expect(await panel.view.textContent()).not.toContain("This view failed");
    }
  }
});

describe("a live store", () => {
  test("has the events that are dispatched right after mounting, with nothing but the script tag", async () => {
    const { page, panel } = await plainPage();
    await page.evaluate(`store = AcpFold.createStore(); AcpFold.mountInspector(here, { store });
      store.dispatchAll(tour)`);
    await panel.seq().toBe(13);
    await textOf(panel.rows.first()).toContain("initialize");
  });

  test.for(["store", "history"])(
    "given as %s, keeps its log in StrictMode and in a closed drawer",
    async (prop) => {
      const { page, panel } = await reactPage(`
      const store = createStore();
      const props = { ${prop}: ${prop === "store" ? "store" : "createRecorder(store)"} };
      let isConnected = false;
      function App() {
        const [open, setOpen] = useState(true);
        useEffect(() => {
          if (!isConnected) store.dispatchAll(tour.slice(0, 7));
          isConnected = true;
        }, []);
        const toggle = () => (open && store.dispatchAll(tour.splice(7)), setOpen(!open));
        return <><button onClick={toggle}>Drawer</button>{open && <Inspector {...props} />}</>;
      }`);
      await panel.seq().toBe(6);
      await page.getByRole("button", { name: "Drawer" }).click();
      await panel.root.waitFor({ state: "detached" });
      await page.getByRole("button", { name: "Drawer" }).click();
      await panel.seq().toBe(13);
      await textOf(panel.rows.first()).toContain("initialize");

      await panel.goTo(7);
      await page.getByRole("button", { name: "Drawer" }).click();
      await panel.root.waitFor({ state: "detached" });
      await page.getByRole("button", { name: "Drawer" }).click();
      await panel.seq().toBe(7);
    },
  );

  test("that has already run shows its state so far, and says what is missing", async () => {
    const { page, panel } = await plainPage();
    await page.evaluate(`store = AcpFold.createStore(); store.dispatchAll(tour.slice(0, 13));
      AcpFold.mountInspector(here, { store }); 0`);
    await textOf(panel.root.getByRole("note")).toContain("Missing: 13 earlier events");
    await textOf(panel.view).toMatch(/sessions 2.*main/s);
    for (const tab of TABS) {
      await panel.show(tab);
      expect(await panel.view.textContent()).not.toContain("This view failed");
    }

    await page.evaluate("store.dispatch(tour[13])");
    await panel.seq().toBe(13);
    await panel.show("Waterfall");
    await textOf(panel.view.getByRole("option")).toContain("Last titlecompleted600ms");
    await panel.show("Diagnostics");
    await textOf(panel.view).toMatch(/missing event 11.*orphan-update/);
    await panel.button("Export").click();
    await textOf(panel.root.getByRole("alert")).toContain("lacks 13 earlier events");
  });

  test("keeps its numbering, and a reset begins a new log", async () => {
    const { page, panel } = await plainPage();
    await page.evaluate(`store = AcpFold.createStore(); store.dispatchAll(tour.slice(0, 7));
      AcpFold.mountInspector(here, { store }); store.dispatchAll(tour.slice(7, 12))`);
    await panel.seq().toBe(11);
    await panel.goTo(7);
    await textOf(panel.change("title")).toContain('"First title" → "Second title"');

    await panel.button("Switch off").click();
    await page.evaluate("store.dispatch(tour[12])");
    await panel.button(/^Paused, 5 events behind/).click();
    await panel.seq().toBe(12);
    expect(await panel.download(/^Vitest test/)).toContain("restore(");

    await page.evaluate("store.reset(AcpFold.initialState()); store.dispatchAll(tour.slice(0, 3))");
    await panel.seq().toBe(2);
    expect(await panel.root.getByRole("status").count()).toBe(0);
  });

  test("the play button pauses and resumes, and a pause outlasts a reset", async () => {
    const { page, panel } = await plainPage();
    await page.evaluate(`store = AcpFold.createStore(); mounted = AcpFold.mountInspector(here, { store, name: "First run" });
      store.dispatchAll(tour.slice(0, 8))`);
    await panel.button("Pause").click();
    await panel.show("Waterfall");
    const paused = await panel.view.innerHTML();
    await page.evaluate("store.dispatchAll(tour.slice(8))");
    await panel.button("Paused, 6 events behind").waitFor();
    expect(await panel.view.innerHTML()).toBe(paused);
    expect(await panel.download(/^Recording/)).toContain("Last title");
    await panel.button("Play").click();
    await panel.seq().toBe(13);

    await panel.button("Live").click();
    await page.evaluate(`store.reset(AcpFold.initialState()); store.dispatchAll(tour.slice(0, 3));
      mounted.update({ store, name: "Second run" })`);
    await textOf(panel.root.locator(".acp-banner, .acp-file")).toMatch(/begun again.*First run/s);
    await panel.seq().toBe(13);
    await panel.button("Play").click();
    await panel.seq().toBe(2);
    await textOf(panel.root.locator(".acp-inspector > .acp-banner, .acp-file")).toBe("Second run");
  });

  test("stays as it is while paused, even when its recorder drops that step", async () => {
    const calls = Array.from({ length: 1500 }, (_, n) => report({ title: `Call ${n}` }, `call-${n}`));
    const { page, panel } = await plainPage({ first: [...handshake(2), chunk("Hello")], calls });
    await page.evaluate(`store = AcpFold.createStore();
      AcpFold.mountInspector(here, { history: AcpFold.createRecorder(store, { maxEvents: 10 }) });
      store.dispatchAll(first)`);
    await panel.button("Live").click();
    await panel.show("Fields");
    const paused = await panel.view.textContent();
    await page.evaluate("store.dispatchAll(calls)");
    await panel.button("Paused, 1,500 events behind").waitFor();
    expect(await panel.view.textContent()).toBe(paused);

    await panel.button(/^Paused/).click();
    await page.evaluate("store.dispatch(first[2])");
    await textOf(panel.root.getByRole("note")).toContain("Missing: 1,494 earlier events");
  });
});

describe("in a host's page", () => {
  test("it looks the same under the host's styles", async () => {
    const { page, panel } = await plainPage();
    await page.evaluate("AcpFold.mountInspector(here, { events: tour, at: 7 }); 0");
    await textOf(panel.root.getByRole("tab", { name: "Diagnostics" })).toMatch(/\d/);
    const plain = await panel.root.screenshot();
    await page.addStyleTag({
      content: `#here { letter-spacing: 3px; text-transform: uppercase; direction: rtl }
        #here * { padding: 9px !important; color: red !important; font: 30px serif !important }`,
    });
    expect((await panel.root.screenshot()).equals(plain)).toBe(true);
  });

  test("it fills a parent of any layout, and no more", async () => {
    const { page, panel } = await mountLog(tour);
    const layouts = {
      "#here { display: flex }": 1440,
      "#here { display: flex; flex-direction: column; align-items: center }": 1440,
      "#here { display: grid; place-items: center }": 1440,
      "#here { display: grid; place-content: center; width: 900px }": 900,
      "body { display: flex } body::before { content: ''; flex: 0 0 300px }": 1140,
      "#here { display: flex } #here::before { content: ''; width: 300px }": 1140,
    };
    for (const [content, width] of Object.entries(layouts)) {
      const style = await page.addStyleTag({ content });
      expect((await panel.root.boundingBox()).width, content).toBe(width);
      await style.evaluate((element: Element) => element.remove());
    }
  });

  test("the host hears nothing of a paste into Search, or of a drag", async () => {
    const { page, panel } = await mountLog(tour);
    const types = ["paste", "dragenter", "dragover", "dragleave", "drop"];
    await page.evaluate(
      `seen = []; for (const type of ${JSON.stringify(types)}) addEventListener(type, () => seen.push(type))`,
    );
    await panel.root.getByRole("searchbox").focus();
    const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
    for (const type of types) await panel.root.getByRole("searchbox").dispatchEvent(type, { dataTransfer });
    expect(await page.evaluate("seen")).toEqual([]);
  });

  test("its keys and its search reach neither the host's handlers nor its form, but Escape does", async () => {
    const { page, panel } = await reactPage(`
      window.seen = [];
      const note = (event) => { seen.push(event.key ?? event.type); event.type === "submit" && event.preventDefault(); };
      for (const type of ["keydown", "keypress", "input"]) document.addEventListener(type, note);
      const App = () => (
        <form style={{ height: 500 }} onSubmit={note} onChange={note} onKeyUp={note}>
          <Inspector events={tour} autoFocus /><button>Send</button>
        </form>
      );`);
    await panel.seq().toBe(13);
    for (const key of ["ArrowLeft", "/", "t", "Enter", "ArrowUp", "Escape"]) await page.keyboard.press(key);
    await panel.seq().toBe(11);
    expect(await page.evaluate("[...new Set(seen)]")).toEqual(["Escape"]);
  });
});

test("<Inspector store> follows a live store, and stays put while paused", async () => {
  const { page, story } = await openStory("inspector--live-store");
  const live = drive(page, story.getByRole("region", { name: "ACP inspector" }));
  const newest = async () => Number(await live.root.getByRole("slider").getAttribute("max"));
  await live.seq().toBeGreaterThan(2);

  await live.button("Live").click();
  await live.button("First event").click();
  const pausedAt = await newest();
  await eventually(newest).toBeGreaterThan(pausedAt + 2);
  await live.seq().toBe(0);

  await live.button(/^Paused/).click();
  await live.seq().toBeGreaterThan(pausedAt + 2);
});
