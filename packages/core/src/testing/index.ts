export type { CallContent, CallFields, CallUpdate } from "./builders/calls.js";
export { scenario, type Scenario, type ScenarioOptions } from "./builders/scenario.js";
export type { Script } from "./builders/script.js";
