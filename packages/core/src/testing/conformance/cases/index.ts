import type { Dialect } from "../../../model/options.js";
import type { Case } from "../case.js";
import { agentTaskCases } from "./agent-tasks.js";
import { hostTaskCases } from "./host-tasks.js";
import { patchingCases } from "./patching.js";
import { toolCallCases } from "./tool-calls.js";

const VERSIONS = [1, 2] as const;

export function listCases(dialect: Dialect): Case[] {
  return [
    ...VERSIONS.flatMap((version) => [
      ...patchingCases(version, dialect),
      ...toolCallCases(version, dialect),
    ]),
    ...hostTaskCases(),
    ...VERSIONS.flatMap(agentTaskCases),
  ];
}
