import {
  fold,
  getToolCall,
  initialState,
  sessionUpdate,
  type AcpEvent,
  type ProtocolVersion,
} from "@acp-fold/core";
import { useAcpStory, type AcpParameters } from "@acp-fold/devtools";
import type { Meta, StoryObj } from "@storybook/react-vite";
import React, { type ReactElement } from "react";
import { CallFields } from "./components/CallFields.js";

const SESSION = "session";
const CALL = "call";

const ANNOUNCED = {
  name: "read_file",
  title: "Read config.json",
  kind: "read",
  status: "in_progress",
  content: [{ type: "content", content: { type: "text", text: "Reading…" } }],
  rawInput: { path: "config.json", obsolete: true },
  _meta: { trace: "abc" },
};

const FIELDS = Object.keys(ANNOUNCED);

const UPDATES: Record<string, object> = {
  ...Object.fromEntries(FIELDS.map((field) => [`null ${field}`, { [field]: null }])),
  "all null": Object.fromEntries(FIELDS.map((field) => [field, null])),
  "replace rawInput": { rawInput: { path: "settings.json" } },
  "nothing sent": {},
};

interface Args {
  readonly update: string;
  readonly version: ProtocolVersion;
  readonly dialect: "spec" | "t3code";
}

function report(kind: string, fields: object | undefined): AcpEvent {
  return sessionUpdate({ sessionId: SESSION, update: { sessionUpdate: kind, toolCallId: CALL, ...fields } });
}

function scenario({ update, version, dialect }: Args): AcpParameters {
  return {
    events: [
      report(version === 1 ? "tool_call" : "tool_call_update", ANNOUNCED),
      report("tool_call_update", UPDATES[update]),
    ],
    options: { protocolVersion: version, dialect },
  };
}

function Patched({ update, version, dialect }: Args): ReactElement {
  const { state, events } = useAcpStory();
  const before = getToolCall(
    fold(events.slice(0, 1), initialState({ protocolVersion: version })),
    SESSION,
    CALL,
  );
  const call = getToolCall(state, SESSION, CALL);
  return (
    <main className="page">
      <p className="hint">
        A call is announced, and then one update follows: <b>{update}</b>, in <b>v{version}</b>, with the
        dialect <b>{dialect}</b>. Change these under Controls.
      </p>
      {before && call ? <CallFields before={before} call={call} /> : <p>The call does not exist.</p>}
    </main>
  );
}

export default { title: "Patching", component: Patched } satisfies Meta<Args>;

export const ClearAndReplace: StoryObj<Args> = {
  name: "Clear and replace",
  args: { update: "null title", version: 2, dialect: "spec" },
  argTypes: {
    update: { control: "select", options: Object.keys(UPDATES) },
    version: { control: "inline-radio", options: [1, 2] },
    dialect: { control: "inline-radio", options: ["spec", "t3code"] },
  },
  parameters: { acp: scenario },
};
