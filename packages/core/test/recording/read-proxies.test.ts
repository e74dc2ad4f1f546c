import { describe, expect, test } from "vitest";
import { createRecordingReader, readRecording } from "../../src/recording/index.js";
import { PROXY_SHAPES } from "./shapes.js";
import { agent, client, handshake, prompt, say, TURN } from "./traffic.js";

const line = (label, { from, message }) =>
  `${label} ${from === "client" ? ">" : "<"} ${JSON.stringify(message)}\n`;
const eventsOf = (sightings) =>
  readRecording(sightings.map(([label, event]) => line(label, event)).join("")).events;
const near = (event) => ["near", event];
const far = (event) => ["far", event];
const relayed = (event) => (event.from === "client" ? [near(event), far(event)] : [far(event), near(event)]);
const LONG = [...TURN, prompt(3), ...Array.from({ length: 200 }, (_, n) => say(n % 3 ? "a" : "b"))];

describe("a proxy's log is read on the client's hop", () => {
  test.each(Object.entries(PROXY_SHAPES))("%s", (_, shape) => {
    for (const events of [TURN, LONG]) {
      const text = shape(events);
      expect(readRecording(text)).toMatchObject({
        events,
        problems: [{ line: 2, severity: "warning", message: expect.stringContaining("client's hop") }],
        skipped: [
          {
            what: "a message on another hop",
            count: text.trim().split("\n").length - events.length,
            line: 2,
          },
        ],
      });
    }
  });

  test("when the proxy changes the handshake, and speaks to the agent itself", () => {
    const [hello, ...rest] = TURN;
    const changed = client({
      id: 0,
      method: "initialize",
      params: { protocolVersion: 1, _meta: { proxy: true } },
    });
    expect(eventsOf([near(hello), far(changed), ...rest.flatMap(relayed), far(prompt(9))])).toEqual(TURN);
  });

  test("when it begins in mid-turn, and passes messages on in bursts", () => {
    const [a, b] = [say("a"), say("b")];
    expect(eventsOf([far(a), far(b), near(a), near(b), ...[prompt(2), a].flatMap(relayed)])).toEqual([
      a,
      b,
      prompt(2),
      a,
    ]);
  });

  test("a reader holds back no more than the opening", () => {
    const text = PROXY_SHAPES["a hop key"](LONG);
    expect(createRecordingReader().push(text).events).toEqual(LONG);
  });
});

describe("a log that only repeats itself is no proxy's", () => {
  const [first, second] = [handshake(1, "x"), handshake(1, "y")];

  test.each([
    ["two agents that start together", first.flatMap((event, n) => [near(event), far(second[n])])],
    ["a second run of the same script", [...TURN.map(near), ...TURN.map(far)]],
    [
      "equal chunks that different threads log",
      [near(prompt(1)), near(say("a")), far(say("a")), far(say("b"))],
    ],
    [
      "numbered lines",
      [prompt(1), say("a"), say("a"), agent({ id: 1, result: {} })].map((event, n) => [n, event]),
    ],
  ])("%s", (_, sightings) => {
    expect(eventsOf(sightings)).toEqual(sightings.map(([, event]) => event));
  });
});
