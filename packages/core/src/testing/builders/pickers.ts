import type { JsonObject } from "../../index.js";
import type { Wire } from "./wire.js";

/** Writes one session's config options, which a client draws as pickers. */
export class Pickers {
  private readonly wire: Wire;
  private readonly sessionId: string;
  private readonly offered = new Map<string, { choices: readonly string[]; value: string }>();

  constructor(wire: Wire, sessionId: string) {
    this.wire = wire;
    this.sessionId = sessionId;
  }

  offer(id: string, choices: readonly string[], value: string): void {
    this.offered.set(id, { choices, value });
    this.wire.update(this.sessionId, { sessionUpdate: "config_option_update", configOptions: this.list() });
  }

  pick(configId: string, value: string, succeeds: boolean): void {
    const { wire, sessionId } = this;
    const picker = this.offered.get(configId);
    if (!picker) throw new Error(`Session "${sessionId}" has no option "${configId}". Call offer() first.`);
    const type = wire.version === 2 ? "id" : undefined;
    const reply = wire.request("client", "session/set_config_option", { sessionId, configId, type, value });
    if (!succeeds) return reply.reject("The option could not be set.");
    picker.value = value;
    reply.resolve({ configOptions: this.list() });
  }

  /** Every report has all of them. */
  private list(): JsonObject[] {
    return Array.from(this.offered, ([id, { choices, value }]) => ({
      [this.wire.version === 1 ? "id" : "configId"]: id,
      name: id,
      category: id,
      type: "select",
      currentValue: value,
      options: choices.map((choice) => ({ value: choice, name: choice })),
    }));
  }
}
