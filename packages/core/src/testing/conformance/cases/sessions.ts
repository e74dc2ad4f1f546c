import type { JsonObject, ProtocolVersion } from "../../../index.js";
import type { Script } from "../../builders/script.js";
import { casesAbout, type Case, type Sketch } from "../case.js";

const TIME = "2026-01-01T00:00:00Z";

function inform(s: Script, fields: JsonObject): Script {
  return s.update({ sessionUpdate: "session_info_update", ...fields });
}

const BOTH: readonly Sketch[] = [
  {
    name: "a session's title follows each update that has one, and outlives those that do not",
    rule: "replace",
    demand: "An update of a session's info has only the fields that change.",
    see: "SessionInfoUpdate",
    fields: ["title", "updatedAt"],
    steps(s, expect) {
      inform(inform(s, { title: "Old" }), { title: "New" });
      expect({ title: "New" });
      inform(s, { updatedAt: TIME });
      expect({ title: "New", updatedAt: TIME });
    },
  },
  {
    name: "a null clears a session's title",
    rule: "null-clears",
    demand: "In both versions, a null in a session's info clears that field.",
    see: "SessionInfoUpdate.title",
    fields: ["title"],
    steps(s, expect) {
      inform(inform(s, { title: "Old", updatedAt: TIME }), { title: null });
      expect({ title: null, updatedAt: TIME });
    },
  },
  {
    name: "usage is the latest report, and not their sum",
    rule: "replace",
    demand: "A usage update says how much of the context is in use now, which can fall.",
    see: "UsageUpdate",
    fields: ["usage"],
    steps(s, expect) {
      for (const used of [900, 0]) s.update({ sessionUpdate: "usage_update", used, size: 1000 });
      expect({ usage: { used: 0, size: 1000 } });
    },
  },
  {
    name: "a list of commands replaces the last one",
    rule: "replace",
    demand: "The update has all the commands that there are.",
    see: "AvailableCommandsUpdate",
    fields: ["commands"],
    steps(s, expect) {
      const type = s.version === 2 ? "command" : undefined;
      for (const names of [["init", "review"], ["review"], []]) {
        const availableCommands = names.map((name) => ({ type, name, description: name }));
        s.update({ sessionUpdate: "available_commands_update", availableCommands });
        expect({ commands: names.map((name) => ({ name })) });
      }
    },
  },
  {
    name: "a list of config options replaces the last one",
    rule: "replace",
    demand: "The update has all the options, with their current values.",
    see: "ConfigOptionUpdate",
    fields: ["configOptions"],
    steps(s, expect) {
      s.offer("model", ["small", "large"]).offer("model", ["small", "large"], "large");
      expect({ configOptions: [{ name: "model", currentValue: "large" }] });
      s.update({ sessionUpdate: "config_option_update", configOptions: [] });
      expect({ configOptions: [] });
    },
  },
];

const MODE: Sketch = {
  name: "the mode follows the agent's report",
  rule: "replace",
  demand: "The agent may change the mode by itself, and then says so.",
  see: "CurrentModeUpdate",
  fields: ["modeId"],
  steps(s, expect) {
    for (const currentModeId of ["plan", "code"])
      s.update({ sessionUpdate: "current_mode_update", currentModeId });
    expect({ modeId: "code" });
  },
};

export function sessionCases(version: ProtocolVersion): Case[] {
  return casesAbout("session", "info", version, version === 1 ? [...BOTH, MODE] : BOTH);
}
