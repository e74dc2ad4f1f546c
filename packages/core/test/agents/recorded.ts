import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, snapshot, textOf } from "../../src/index.js";
import { agent, fixtures, readEvents } from "../wire.js";

/** What one of an agent's recordings folds to, or its first events. */
export function recorded(folder: string, name: string, events?: number) {
  const state = fold(readEvents(new URL(`agents/${folder}/${name}.jsonl`, fixtures)).slice(0, events));
  const all = snapshot(state);
  return { ...all, state, session: all.sessions[0]!, calls: all.sessions[0]!.toolCalls };
}

/** Holds each of an agent's recordings to its `truth.json`. `unsent` names, by recording, what is not on the wire. */
export function testTruths(folder: string, unsent: Record<string, object> = {}) {
  const truths = JSON.parse(readFileSync(new URL(`agents/${folder}/truth.json`, fixtures), "utf8"));
  test.each(Object.keys(truths))(`${folder}'s %s folds to what happened`, (name) => {
    const truth = { ...truths[name], ...unsent[name] };
    const { session, calls, tasks, diagnostics } = recorded(folder, name);
    const said = (role, isChild = false) =>
      session.messages
        .filter((message) => message.role === role && (message.parentId !== null) === isChild)
        .map(({ content }) => textOf(content));
    const onWire = truth.toolCalls.filter(({ id }) => id !== null);

    expect(session.turns.map(({ stopReason }) => stopReason)).toEqual(truth.turns);
    expect([said("user"), said("agent")]).toEqual([truth.userTexts, truth.agentTexts]);
    if (onWire.some(({ bySubagent }) => bySubagent)) expect(said("agent", true)).toEqual(truth.subagentTexts);
    expect(session.plans.at(-1)?.entries.map(({ content }) => content) ?? []).toEqual(truth.planEntries);
    expect(calls.map(({ id, status, parentId }) => [id, status, parentId !== null])).toEqual(
      onWire.map(({ id, status, exitCode, bySubagent = false }) => [
        id,
        // Agents disagree on whether a command that exits with an error has failed.
        exitCode ? expect.stringMatching(/completed|failed/) : status.replace("rejected", "failed"),
        bySubagent,
      ]),
    );
    expect(tasks).toMatchObject(truth.tasks);
    expect(
      diagnostics.filter(({ severity, code }) => severity === "error" || code === "extension-failed"),
    ).toMatchObject(truth.errors ?? []);
  });
}

/** A handshake with an agent of this name. */
export const named = (name: string) =>
  agent({ id: "hello", result: { protocolVersion: 1, agentInfo: { name, version: "1" } } });
