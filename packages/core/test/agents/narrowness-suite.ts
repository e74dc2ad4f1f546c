import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { fold, initialState, snapshot } from "../../src/index.js";
import { readRecording } from "../../src/recording/index.js";
import { filesIn } from "../wire.js";

/** The recordings that an extension may change, by path. One that is not listed may change those with its name. */
const SPOKEN_BY: Record<string, RegExp> = {
  zed: /claude|codex|deepseek|\/pi-/,
  pi: /\/pi-/,
  jetbrains: /claude|codex/,
  "auth-status": /claude|codex/,
  t3code: /t3code|\/mcp/,
  opencode: /opencode|kilo/,
  "kiro-crews": /kiro/,
  "kiro-kas": /kiro.*(kas|todo)-/,
  "kiro-workflows": /kiro.*kas-/,
  "subagent-calls": /claude|opencode|kilo|kimi|qwen|grok|nanocoder/,
};

const OFF = initialState().settings.agents.map((name) => ({
  name,
  state: initialState({ without: [name] }),
}));

/** What a client can see of a fold. */
function shown(events, state = initialState()) {
  const { internal: _, ...visible } = snapshot(fold(events, state));
  return visible;
}

/** Folds each recording in some folders with each built-in extension on and off. */
export function testNarrowness(root: URL, ...folders: string[]) {
  const names = folders.flatMap((folder) =>
    filesIn(new URL(folder, root), "").flatMap((name) =>
      /\.(jsonl|ndjson|log|excerpt\.json)$/.test(name) ? folder + name : [],
    ),
  );
  test.each(names)("%s is changed by no other vendor's extension", (path) => {
    const { events } = readRecording(readFileSync(new URL(path, root), "utf8"));
    const expected = shown(events);
    const others = OFF.filter(({ name }) => !(SPOKEN_BY[name]?.test(path) ?? path.includes(name)));
    const meddlers = others.filter(({ state }) => !isDeepStrictEqual(shown(events, state), expected));
    expect(meddlers.map(({ name }) => name)).toEqual([]);
  });
}

/** Shows that the test above can fail. */
export function changes(extension: string, file: URL): boolean {
  const { events } = readRecording(readFileSync(file, "utf8"));
  return !isDeepStrictEqual(shown(events, initialState({ without: [extension] })), shown(events));
}
