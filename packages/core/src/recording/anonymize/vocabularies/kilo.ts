import type { Vocabulary } from "../vocabulary.js";

export const kilo: Vocabulary = { lines: ["User aborted the command"] };
