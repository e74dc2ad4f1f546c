// Usage: npm run fuzz -- [seconds] [seed]
import { checkGrowth } from "./growth.js";
import { checkLaws } from "./laws.js";
import { checkMemory } from "./memory.js";

const [seconds = 60, seed = Date.now() % 2 ** 31] = process.argv.slice(2).map(Number);

console.log(`Fuzzing the log reader for ${seconds} s with the seed ${seed}.`);
const results = [checkLaws(seconds, seed), checkGrowth(), await checkMemory()];
process.exitCode = results.every(Boolean) ? 0 : 1;
