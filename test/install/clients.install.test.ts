import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createProject, install, pinned, writeFiles } from "./projects.js";
import { ROOT, run } from "./run.js";

const SDKS = { "sdk-0": "0.14.1", "sdk-1": "1.9.0" };

/** A client and an agent of the SDK's older classes. The agent asks three times at once, and says what it heard. */
const olderClient = (sdk) => `
import { createPermissionHandler, createStore, listPermissions, tap } from "@acp-fold/core";
import { AgentSideConnection, ClientSideConnection, ndJsonStream } from "${sdk}";

const [up, down] = [new TransformStream<Uint8Array>(), new TransformStream<Uint8Array>()];
const heard: string[] = [];
new AgentSideConnection((client) => ({
  initialize: async () => ({ protocolVersion: 1 }),
  authenticate: async () => ({}),
  cancel: async () => {},
  newSession: async () => ({ sessionId: "s" }),
  async prompt({ sessionId }) {
    const answers = ["read", "write", "run"].map((title) => client.requestPermission({
      sessionId,
      toolCall: { toolCallId: title, title },
      options: [{ optionId: "allow " + title, name: "Allow", kind: "allow_once" }],
    }));
    for (const { outcome } of await Promise.all(answers)) heard.push("optionId" in outcome ? outcome.optionId : outcome.outcome);
    return { stopReason: "end_turn" };
  },
}), ndJsonStream(down.writable, up.readable));

const store = createStore();
const { requestPermission, select, dismiss } = createPermissionHandler(store);
const agent = new ClientSideConnection(
  () => ({ requestPermission, sessionUpdate: async () => {} }),
  tap(ndJsonStream(up.writable, down.readable), store),
);
store.pendingRequests$.subscribe((requests) => {
  if (requests.length < 3) return;
  for (const request of [...requests].reverse())
    if (request.toolCallId === "write") dismiss(request);
    else select(request, "allow " + request.toolCallId);
});

await agent.initialize({ protocolVersion: 1 });
const { sessionId } = await agent.newSession({ cwd: "/", mcpServers: [] });
await agent.prompt({ sessionId, prompt: [{ type: "text", text: "Go" }] });
console.log(JSON.stringify({ heard, stored: listPermissions(store.getState(), sessionId).map(({ status }) => status) }));`;

const SERVER = `
import { readFileSync } from "node:fs";
import { createStore, fold, listSessions } from "@acp-fold/core";
import { readRecording } from "@acp-fold/core/recording";
import { renderToString } from "react-dom/server";
import { RecentCalls } from "./manual.js";

const store = createStore(fold(readRecording(readFileSync("run.jsonl", "utf8")).events));
const sessionId = listSessions(store.getState())[0]?.id ?? "";
console.log(renderToString(<RecentCalls store={store} sessionId={sessionId} />));`;

const project = createProject();
const compile = (...args) =>
  run(
    project,
    "node_modules/.bin/tsc",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    ...args,
  );

beforeAll(() =>
  install(project, [
    ...Object.entries(SDKS).map(([name, version]) => `${name}@npm:@agentclientprotocol/sdk@${version}`),
    "typescript@5",
    ...pinned("react", "react-dom", "@types/react", "@types/react-dom", "@types/node"),
  ]),
);

test.each(Object.entries(SDKS))(
  "ClientSideConnection of %s (%s) is tapped, and its permissions are answered from the store",
  async (sdk) => {
    writeFiles(project, { [`${sdk}.ts`]: olderClient(sdk) });
    await compile(`${sdk}.ts`);
    expect(JSON.parse(await run(project, "node", `${sdk}.js`))).toEqual({
      heard: ["allow read", "cancelled", "allow run"],
      stored: ["selected", "cancelled", "selected"],
    });
  },
);

test("the manual's React hook renders on a server", async () => {
  const [, manual] = /```tsx\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/guides/embed.md"), "utf8"));
  writeFiles(project, { "manual.tsx": manual, "server.tsx": SERVER });
  await compile("--jsx", "react-jsx", "server.tsx");
  expect(await run(project, "node", "server.js")).toBe('<p data-status="completed">Read notes.txt</p>\n');
});
