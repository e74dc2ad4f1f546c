// A folder with two files: every event in events.jsonl, and in checkpoint.json a snapshot with its place in that log.
import {
  appendFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import {
  createStore,
  eventCount,
  restore,
  snapshot,
  type AcpEvent,
  type AcpState,
  type Store,
} from "@acp-fold/core";
import { createRedactor, readRecording, writeRecording } from "@acp-fold/core/recording";
import * as z from "zod";

const EVENTS_PER_CHECKPOINT = 20;
/** How long text that may be the start of a secret waits for the rest. */
const HOLD_MS = 1000;
/** Redaction can miss a secret, and a checkpoint holds the conversation as it was. */
const OWNER_ONLY = { mode: 0o600 };
const checkpointSchema = z.object({ offset: z.int().nonnegative(), snapshot: z.unknown() });

export const logOf = (folder: string): string => join(folder, "events.jsonl");
const checkpointOf = (folder: string): string => join(folder, "checkpoint.json");

/** Folds a journal into a store: the checkpoint first, and then the log from there on. */
export class JournalReader {
  readonly store: Store;
  /** How many bytes of the log the store holds. */
  offset = 0;
  private readonly log: string;

  constructor(folder: string) {
    this.log = logOf(folder);
    this.store = createStore();
    if (!existsSync(checkpointOf(folder))) return;
    const checkpoint = checkpointSchema.parse(JSON.parse(readFileSync(checkpointOf(folder), "utf8")));
    this.store.reset(restore(checkpoint.snapshot));
    this.offset = checkpoint.offset;
  }

  /** Folds the whole lines that are new. A line without its end is still being written, or never will be. */
  async catchUp(): Promise<void> {
    const bytes = await buffer(createReadStream(this.log, { start: this.offset }));
    const length = bytes.lastIndexOf("\n") + 1;
    if (length === 0) return;
    const { events, problems } = readRecording(bytes.toString("utf8", 0, length));
    const damage = problems.find(({ severity }) => severity === "error");
    if (damage) throw new Error(`${this.log} is damaged after byte ${this.offset}: ${damage.message}`);
    this.offset += length;
    this.store.dispatchAll(events);
  }
}

/** Resumes a journal, or starts one. Its store puts each event on disk before it shows it, unless redaction holds it back. */
export async function openJournal(folder: string): Promise<Store> {
  mkdirSync(folder, { recursive: true });
  appendFileSync(logOf(folder), "", OWNER_ONLY);
  const reader = new JournalReader(folder);
  await reader.catchUp();
  const { store } = reader;
  let { offset } = reader;
  // Half a line from a crash would spoil the line that is appended to it.
  truncateSync(logOf(folder), offset);

  const redactor = createRedactor();
  let saved = eventCount(store.getState());
  function append(events: readonly AcpEvent[]): void {
    for (const event of events) {
      const line = writeRecording([event]);
      appendFileSync(logOf(folder), line);
      offset += Buffer.byteLength(line);
      saved++;
    }
  }

  let timer: NodeJS.Timeout | undefined;
  store.steps$.subscribe(({ event, state }) => {
    append(redactor.push([event]));
    clearTimeout(timer);
    if (saved < eventCount(state)) timer = setTimeout(() => append(redactor.flush()), HOLD_MS);
    else if (saved % EVENTS_PER_CHECKPOINT === 0) saveCheckpoint(folder, state, offset);
  });
  return store;
}

/** A rename is atomic, so a crash leaves the old checkpoint or the new one, and never half of one. */
function saveCheckpoint(folder: string, state: AcpState, offset: number): void {
  const draft = `${checkpointOf(folder)}.tmp`;
  writeFileSync(draft, JSON.stringify({ offset, snapshot: snapshot(state) }), OWNER_ONLY);
  renameSync(draft, checkpointOf(folder));
}
