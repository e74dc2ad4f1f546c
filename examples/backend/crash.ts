// Loaded before the backend, this kills it halfway through write number CRASH_AT to a file named CRASH_IN.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { CRASH_IN = "", CRASH_AT } = process.env;
const { writeFileSync } = fs;
let writes = 0;

// `appendFileSync` comes through here too.
fs.writeFileSync = (file, data, options) => {
  const isWatched =
    typeof file === "string" && file.includes(CRASH_IN) && typeof data === "string" && data !== "";
  if (!isWatched || ++writes !== Number(CRASH_AT)) return writeFileSync(file, data, options);
  writeFileSync(file, data.slice(0, data.length / 2), options);
  process.kill(process.pid, "SIGKILL");
};
syncBuiltinESMExports();
