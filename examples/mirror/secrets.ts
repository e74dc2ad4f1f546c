import type { AcpEvent } from "@acp-fold/core";
import * as z from "zod";

/** The requests that can carry credentials. */
const GUARDED =
  /^(initialize|authenticate|auth\/login|providers\/.*|mcp\/.*|terminal\/create|session\/(new|load|resume|fork|options))$/;

/** All that the fold reads of them. zod leaves out every other key, so a new place for a secret is safe too. */
const needed = z
  .object({
    sessionId: z.unknown(),
    cwd: z.unknown(),
    additionalDirectories: z.unknown(),
    replayFrom: z.unknown(),
    protocolVersion: z.unknown(),
    clientCapabilities: z.unknown(),
    capabilities: z.unknown(),
    methodId: z.unknown(),
    command: z.unknown(),
    args: z.unknown(),
    outputByteLimit: z.unknown(),
    mcpServers: z.array(z.object({ name: z.string() }).catch({ name: "" })).catch([]),
  })
  .partial()
  .catch({});

const guardedRequest = z.looseObject({ method: z.string().regex(GUARDED), params: needed });

/** What the user typed into a form, and the text of a file that the agent has read through the client. */
const answerWithContent = z.looseObject({
  result: z.looseObject({
    content: z
      .unknown()
      .transform(() => undefined)
      .optional(),
  }),
});

/** The event without what the state never holds. It folds as the original does. */
export function withoutSecrets(event: AcpEvent): AcpEvent {
  if (event.from === "host") return event;
  const schema = event.from === "client" ? guardedRequest.or(answerWithContent) : guardedRequest;
  const strip = (frame: unknown): unknown => schema.safeParse(frame).data ?? frame;
  return {
    ...event,
    message: Array.isArray(event.message) ? event.message.map(strip) : strip(event.message),
  };
}
