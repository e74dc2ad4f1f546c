// Lists the vocabulary of each folder in core's agents/. The agents' own list cannot, or every client would bundle them.
import { readdirSync, writeFileSync } from "node:fs";

const agents = new URL("../packages/core/src/agents/", import.meta.url);
const lines = readdirSync(agents, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `export { vocabulary as ${name} } from "./${name}/vocabulary.js";\n`)
  .sort();
const header = "// Written by scripts/list-vocabularies.mjs, which every build runs.\n";
writeFileSync(new URL("vocabularies.ts", agents), header + lines.join(""));
