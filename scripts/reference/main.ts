import { writeFileSync } from "node:fs";
import { generateReference } from "./pages.js";

const { pages, undocumented } = await generateReference();
for (const [path, text] of pages) writeFileSync(path, text);
for (const name of undocumented) console.error(`${name} has no doc comment.`);
