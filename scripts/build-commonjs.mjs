// Builds the current package a second time, as CommonJS, into dist/cjs.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";

execSync("tsc --project tsconfig.cjs.json", { stdio: "inherit" });
// Node and TypeScript take a file's format from the nearest package.json.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
