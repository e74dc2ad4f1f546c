import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = { names: ["pi-ui-{word}"] };
