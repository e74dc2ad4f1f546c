import type { Change } from "../changes.js";
import type { Fields } from "../fields.js";

/** Turns one `session/update` into its change, or into none if there is nothing to apply. */
export type UpdateDecoder = (update: Fields, sessionId: string) => Change | undefined;

/** By `sessionUpdate`. */
export type UpdateDecoders = Readonly<Record<string, UpdateDecoder>>;
