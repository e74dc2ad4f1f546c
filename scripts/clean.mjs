// Empties the current package's dist before it is packed: tsc never removes the output of a deleted source.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
