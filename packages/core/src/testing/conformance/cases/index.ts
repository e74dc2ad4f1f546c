import type { Dialect } from "../../../model/options.js";
import type { Case } from "../case.js";
import { agentTaskCases } from "./agent-tasks.js";
import { hostTaskCases } from "./host-tasks.js";
import { messageCases } from "./messages.js";
import { patchingCases } from "./patching.js";
import { permissionCases } from "./permissions.js";
import { planCases } from "./plans.js";
import { sessionCases } from "./sessions.js";
import { toolCallCases } from "./tool-calls.js";
import { turnCases } from "./turns.js";

const VERSIONS = [1, 2] as const;
const CONVERSATION = [messageCases, turnCases, sessionCases, permissionCases, planCases];

export function listCases(dialect: Dialect): Case[] {
  return [
    ...VERSIONS.flatMap((version) => [
      ...patchingCases(version, dialect),
      ...toolCallCases(version, dialect),
    ]),
    ...VERSIONS.flatMap((version) => CONVERSATION.flatMap((casesOf) => casesOf(version))),
    ...hostTaskCases(),
    ...VERSIONS.flatMap(agentTaskCases),
  ];
}
