import { isList } from "../model/json.js";
import { byName, record } from "../model/records.js";
import {
  flag,
  list,
  maybe,
  maybeText,
  mendable,
  mend,
  object,
  optional,
  passing,
  testOf,
  text,
} from "../model/schemas.js";
import { NAMED } from "../model/value-schemas.js";
import type { JsonObject, Maybe, Named, Open, Sent } from "../model/values.js";

interface Variable extends Sent {
  readonly name: string;
  readonly value: string;
}

/** A way to sign in. */
export interface AuthMethod extends Named {
  /** The `methodId` to send, in either version. */
  readonly id: string;
  readonly methodId?: string | undefined;
  /** v1 leaves out `"agent"`. */
  readonly type?: Open<"agent" | "terminal"> | undefined;
  readonly args?: Maybe<readonly string[]>;
  /** An object in v1, and a list in v2. */
  readonly env?: Maybe<Readonly<Record<string, string>> | readonly Variable[]>;
}

const variables = list(record<Variable>({ name: text, value: text }));
const variablesByName = byName(text);
const env = mendable(
  passing<NonNullable<AuthMethod["env"]>>((sent) => testOf(variables)(sent) || testOf(variablesByName)(sent)),
  (sent, lost) => (isList(sent) ? mend(variables, sent, lost) : mend(variablesByName, sent, lost)),
);

export const authMethod = record<AuthMethod>(
  {
    ...NAMED,
    id: text,
    methodId: optional(text),
    type: optional(text),
    args: maybe(list(text)),
    env: maybe(env),
  },
  { id: ({ methodId }) => mend(text, methodId) ?? "" },
);

/** An account that the agent is signed in to. */
export interface Account extends Sent {
  readonly label: string;
  readonly description?: Maybe<string>;
  readonly active?: Maybe<boolean>;
  readonly name?: Maybe<string>;
  readonly email?: Maybe<string>;
  readonly organization?: Maybe<string>;
}

export const account = record<Account>(
  {
    label: text,
    description: maybeText,
    active: maybe(flag),
    name: maybeText,
    email: maybeText,
    organization: maybeText,
  },
  { label: () => "" },
);

type Flags<Name extends string> = Sent & { readonly [Key in Name]?: Maybe<boolean> };

/** What the agent can do, in its version's words. `supports` reads both. */
export interface Capabilities extends Sent {
  readonly loadSession?: Maybe<boolean>;
  readonly promptCapabilities?: Maybe<Flags<"image" | "audio" | "embeddedContext">>;
  readonly mcpCapabilities?: Maybe<Flags<"http" | "sse">>;
  readonly sessionCapabilities?: Maybe<JsonObject>;
  readonly session?: Maybe<JsonObject>;
  readonly auth?: Maybe<JsonObject>;
}

const may = maybe(flag);

export const capabilities = record<Capabilities>({
  loadSession: may,
  promptCapabilities: maybe(
    record<Flags<"image" | "audio" | "embeddedContext">>({ image: may, audio: may, embeddedContext: may }),
  ),
  mcpCapabilities: maybe(record<Flags<"http" | "sse">>({ http: may, sse: may })),
  sessionCapabilities: maybe(object),
  session: maybe(object),
  auth: maybe(object),
});
