// `mirror.ts FOLDER`: follows a journal that another process writes, and reports each new state to its parent.
import { watch } from "node:fs";
import { eventCount, snapshot } from "@acp-fold/core";
import { concatMap, fromEvent, startWith } from "rxjs";
import { JournalReader, logOf } from "./journal.js";

const [folder = "journal"] = process.argv.slice(2);
const reader = new JournalReader(folder);
console.log(`mirror: starts from a snapshot of ${eventCount(reader.store.getState())} events`);

reader.store.subscribe((state) => process.send?.(snapshot(state)));
fromEvent(watch(logOf(folder)), "change")
  .pipe(
    startWith(null),
    concatMap(() => reader.catchUp()),
  )
  .subscribe();
