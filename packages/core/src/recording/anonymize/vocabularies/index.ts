import * as vendors from "../../../agents/vocabularies.js";
import type { Vocabulary } from "../vocabulary.js";
import { host } from "./host.js";
import { protocol } from "./protocol.js";
import { signs } from "./signs.js";

/** Where two frames fit one text, the first wins. */
export const VOCABULARIES: readonly Vocabulary[] = [...Object.values(vendors), signs, host, protocol];
