import { getHeapSpaceStatistics, getHeapStatistics } from "node:v8";
import { UserError } from "./exit.js";

const MB = 2 ** 20;
/** The part of V8's limit that only new objects may use. */
const YOUNG_BYTES = 48 * MB;
/** V8 collects well before this share is in use, unless nearly all of it is alive. */
const FULL = 0.9;
/** What one collection of new objects may move to the rest of the heap. */
const SURVIVOR_BYTES = 16 * MB;

/** Refuses to go on with a heap that is nearly full, since V8 would end the process with a stack dump. */
export function requireMemory(name: string): void {
  const limit = getHeapStatistics().heap_size_limit - YOUNG_BYTES;
  // Whole pages count against the limit, also where large strings leave much of each empty.
  const used = getHeapSpaceStatistics()
    .filter(({ space_name: space }) => !space.startsWith("new_"))
    .reduce((sum, space) => sum + space.space_size, 0);
  if (used < Math.min(FULL * limit, limit - SURVIVOR_BYTES)) return;
  const megabytes = Math.round(limit / MB);
  throw new UserError(
    `${name} needs more than the ${megabytes} MB of memory that Node may use. Allow more with NODE_OPTIONS=--max-old-space-size=${4 * megabytes}.`,
  );
}
