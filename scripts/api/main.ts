import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { reportApi } from "./report.js";

for (const folder of ["packages/core", "packages/devtools"]) {
  const { text, undocumented } = reportApi(resolve(folder));
  writeFileSync(`${folder}/API.md`, text);
  console.log(`Wrote ${folder}/API.md`);
  for (const name of undocumented) console.error(`${name} has no doc comment.`);
}
