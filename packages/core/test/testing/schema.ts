import v1 from "@agentclientprotocol/sdk/schema/v1/schema.json" with { type: "json" };
import v2 from "@agentclientprotocol/sdk/schema/v2/schema.json" with { type: "json" };
import { Ajv2020 } from "ajv/dist/2020.js";
import type { AcpEvent, ProtocolVersion } from "../../src/index.js";

type Definitions = Record<string, { "x-method"?: string }>;
type Frame = {
  jsonrpc: string;
  id?: number;
  method?: string;
  params?: { update?: { sessionUpdate: string } };
  result?: unknown;
  error?: unknown;
};

const schemas = { 1: v1, 2: v2 };
const ajv = new Ajv2020({ strict: false, validateFormats: false, discriminator: false });
ajv.addSchema({ $id: "v1", $defs: v1.$defs }).addSchema({ $id: "v2", $defs: v2.$defs });

/** The schemas' root takes any frame for an extension, so each is checked against its method's own definition. */
function definitionOf(version: ProtocolVersion, method: string | undefined, isResponse: boolean) {
  return Object.entries(schemas[version].$defs as Definitions).find(
    ([name, definition]) =>
      method && definition["x-method"] === method && name.endsWith("Response") === isResponse,
  )?.[0];
}

/** All that a definition, or one of its properties, says in words. */
export function wordsOf(version: ProtocolVersion, place: string) {
  const [name, property] = place.split(".");
  const definition = schemas[version].$defs[name];
  const words: string[] = [];
  JSON.stringify(property ? definition?.properties[property] : definition, (key, value) => {
    if (key === "description" && typeof value === "string") words.push(value);
    // What a definition says of one field is no source for the others.
    return key === "name" && !property ? undefined : value;
  });
  return words.join(" ").replace(/\s+/g, " ");
}

/** What the SDK's JSON Schema has against this traffic. */
export function violations(events: readonly AcpEvent[], version: ProtocolVersion): string[] {
  const open = new Map<string, string>();
  // v2 also lets in any update of a kind that it does not know.
  const kinds = JSON.stringify(schemas[version].$defs.SessionUpdate);
  return events.flatMap(({ from, message }, seq) => {
    if (from === "host") return [];
    const { jsonrpc, id, method, params, result, error } = message as Frame;
    const answered = `${from === "client" ? "agent" : "client"} ${id}`;
    const name = error ? "Error" : definitionOf(version, method ?? open.get(answered), !method);
    if (method) open.set(`${from} ${id}`, method);
    else if (!open.delete(answered)) return `${seq}: answers no request`;
    if (jsonrpc !== "2.0" || !name) return `${seq}: not a frame of v${version}`;
    if (params?.update && !kinds.includes(`"const":"${params.update.sessionUpdate}"`)) {
      return `${seq}: not an update of v${version}`;
    }
    const validate = ajv.getSchema(`v${version}#/$defs/${name}`)!;
    return validate(params ?? result ?? error)
      ? []
      : `${seq}: not a valid ${name}: ${JSON.stringify(message)}`;
  });
}
