import type { AcpEvent } from "../../src/index.js";

type Shape = (events: readonly AcpEvent[]) => string;

const json = JSON.stringify;
const indented = (value: unknown): string => json(value, null, 2);
const arrow = ({ from }: AcpEvent): string => (from === "client" ? "-->" : "<--");

function eachLine(write: (event: AcpEvent, index: number) => string): Shape {
  return (events) => `${events.map(write).join("\n")}\n`;
}

/** Ways to save traffic that keep every message whole, and put each on a line of its own. */
export const LINE_SHAPES: Record<string, Shape> = {
  "acp-fold's own format": eachLine((event) => json(event)),
  "bare JSON-RPC": eachLine(({ message }) => json(message)),
  "a prefix with brackets": eachLine((event, n) => `[${n}] [acp] ${arrow(event)} ${json(event.message)}`),
  "a prefix with braces, and a suffix": eachLine(
    (event) => `DEBUG conn{id=1}: ${arrow(event)} ${json(event.message)} (3 ms)`,
  ),
  "terminal colours": eachLine(
    (event) => `\u001b[2m${arrow(event)}\u001b[0m ${json(event.message)}\u001b[0m`,
  ),
  "server-sent events": eachLine(({ message }) => `data: ${json(message)}`),
  "a message deep in a record": eachLine((event) => json({ way: arrow(event), io: { rpc: event.message } })),
  "a message as JSON text": eachLine((event) =>
    json({ level: 20, msg: `${arrow(event)} ${json(event.message)}\n` }),
  ),
  "a quoted message after a prefix": eachLine(
    (event) => `TRACE ${arrow(event)} ${json(json(event.message))}`,
  ),
  logfmt: eachLine((event) => `level="debug" msg=${json(`${arrow(event)} ${json(event.message)}`)}`),
  "a key named jsonrpc, and a client named host": eachLine(({ from, message }) =>
    json(from === "client" ? { from: "host", message } : { jsonrpc: message }),
  ),
  "a message twice in one record": eachLine(({ message }) => json({ raw: json(message), parsed: message })),
  "pairs of label and message": eachLine((event) => json([arrow(event), event.message])),
};

export const SHAPES: Record<string, Shape> = {
  ...LINE_SHAPES,
  "an indented array": (events) => indented(events.map(({ message }) => message)),
  "an array on one line": (events) => json(events.map(({ message }) => message)),
  "indented values": eachLine(({ message }) => indented(message)),
  "indented values after a prefix": eachLine((event) => `${arrow(event)} ${indented(event.message)}`),
  "indented values that lost their indentation": eachLine(({ message }) =>
    indented(message).replace(/^ +/gm, ""),
  ),
  "indented values with a prefix on every line": eachLine(({ message }, n) =>
    indented(message).replace(/^/gm, `agent-1 | 12:00:0${n % 10} `),
  ),
  "values with nothing between them": (events) => events.map(({ message }) => json(message)).join(""),
  "a list inside a document": (events) =>
    indented({ tool: "x", log: events.map(({ message }) => ({ message })) }),
  "a list inside a document, one to a line": (events) =>
    `{"log":[\n${events.map((one) => json(one)).join(",\n")}\n]}`,
  "a Markdown code block": (events) =>
    `My log:\n\n\`\`\`json\n${events.map((one) => json(one)).join("\n")}\n\`\`\`\n`,
};

/** Each event on each of a proxy's hops, in the order of its travel. Hop 0 is the client's, and keeps the ids. */
function throughProxy(hops: number, write: (event: AcpEvent, hop: number, index: number) => string): Shape {
  return eachLine((event, index) => {
    const lines = Array.from({ length: hops }, (_, hop) => {
      const message: unknown = JSON.parse(json(event.message), function (this: object, key, value: unknown) {
        return key === "id" && hop > 0 && "jsonrpc" in this ? `${hop}-${json(value)}` : value;
      });
      return write(Object.assign({}, event, { message }), hop, index);
    });
    return (event.from === "client" ? lines : lines.toReversed()).join("\n");
  });
}

const PARTIES = ["client", "proxy", "agent"];

/** Ways in which a proxy logs every message once for each hop. */
export const PROXY_SHAPES: Record<string, Shape> = {
  "numbered hops in a prefix": throughProxy(
    3,
    (event, hop, n) => `${hop} ${arrow(event)} +${n * 3}ms ${json(event.message)}`,
  ),
  "named hops after a time": throughProxy(
    2,
    (event, hop, n) =>
      `12:00:01.${n} [${hop ? "upstream" : "editor"}] ${arrow(event)} ${json(event.message)}`,
  ),
  "a hop key": throughProxy(2, (event, hop, n) => json({ n, hop, dir: arrow(event), msg: event.message })),
  "from and to": throughProxy(2, ({ from, message }, hop) => {
    const ends = PARTIES.slice(hop, hop + 2);
    const [sender, to] = from === "client" ? ends : ends.toReversed();
    return json({ from: sender, to, message });
  }),
};
