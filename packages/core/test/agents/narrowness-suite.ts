import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { fold, getConnection, initialState, snapshot } from "../../src/index.js";
import { readRecording } from "../../src/recording/index.js";
import { filesIn } from "../wire.js";

/** The recordings that an extension may change, by path. One that is not listed may change those with its name. */
const SPOKEN_BY: Record<string, RegExp> = {
  zed: /claude|codex|deepseek|\/pi-/,
  pi: /\/pi-/,
  jetbrains: /claude|codex/,
  "auth-status": /claude|codex/,
  t3code: /t3code|\/mcp/,
  delegations: /t3code|\/mcp/,
  "kill-notes": /gemini|kimi|qwen|opencode|kilo/,
  opencode: /opencode|kilo/,
  "kiro-crews": /kiro/,
  "kiro-kas": /kiro.*(kas|todo)-/,
  "kiro-workflows": /kiro.*kas-/,
  "subagent-calls": /claude|opencode|kilo|kimi|qwen|grok|nanocoder/,
};

/** What a client can see of a fold. */
function shown(events, state = initialState()) {
  const { internal: _, ...visible } = snapshot(fold(events, state));
  return visible;
}

/** Folds each recording in some folders with the other vendors' extensions on and off. */
export function testNarrowness(root: URL, ...folders: string[]) {
  const names = folders.flatMap((folder) =>
    filesIn(new URL(folder, root), "").flatMap((name) =>
      /\.(jsonl|ndjson|log|excerpt\.json)$/.test(name) ? folder + name : [],
    ),
  );
  test.each(names)("%s is changed by no other vendor's extension", (path) => {
    const { events } = readRecording(readFileSync(new URL(path, root), "utf8"));
    const others = initialState().settings.agents.filter(
      (name) => !(SPOKEN_BY[name]?.test(path) ?? path.includes(name)),
    );
    // Without its handshake every form's shape decides, which is the harder test.
    const unnamed = events.filter(
      ({ message }) => message.result?.protocolVersion === undefined && message.method !== "initialize",
    );
    const protocolVersion = getConnection(fold(events)).protocolVersion ?? undefined;
    const expected = shown(unnamed, initialState({ protocolVersion }));
    const meddle = (without) =>
      !isDeepStrictEqual(shown(unnamed, initialState({ protocolVersion, without })), expected);
    expect(meddle(others) && others.filter((name) => meddle([name]))).toBe(false);
  });
}

/** Shows that the test above can fail. */
export function changes(extension: string, file: URL): boolean {
  const { events } = readRecording(readFileSync(file, "utf8"));
  return !isDeepStrictEqual(shown(events, initialState({ without: [extension] })), shown(events));
}
