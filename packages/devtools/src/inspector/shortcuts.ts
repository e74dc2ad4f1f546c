import type { DOMAttributes, KeyboardEvent, SyntheticEvent } from "react";
import { TABS, type Inspection } from "./inspection.js";
import { fieldsByRecency, groupByEntity } from "./log/entities.js";
import { isLive, newestOf } from "./log/log.js";

interface Shortcut {
  /** Values of `KeyboardEvent.key`. `run` is told which of them was pressed. */
  readonly keys: readonly string[];
  readonly label: string;
  readonly does: string;
  readonly run: (inspection: Inspection, index: number, event: KeyboardEvent<HTMLElement>) => void;
}

export const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["ArrowLeft", "ArrowRight"],
    label: "← →",
    does: "Previous or next event; ten with Shift",
    run: ({ goTo, seq }, forward, { shiftKey }) => goTo(seq + (forward ? 1 : -1) * (shiftKey ? 10 : 1)),
  },
  {
    keys: ["Home", "End"],
    label: "Home End",
    does: "First or last event",
    run: ({ goTo, log }, end) => goTo(end ? newestOf(log) : 0),
  },
  {
    keys: ["[", "]"],
    label: "[ ]",
    does: "Previous or next change of the selected entity",
    run: ({ goToChange }, forward) => goToChange(forward ? "next" : "previous"),
  },
  {
    keys: ["b"],
    label: "B",
    does: "Blame the field that this step changed; again for the next field, and with Shift for the one before",
    run: (inspection, _index, { shiftKey }) => blameNext(inspection, shiftKey ? -1 : 1),
  },
  { keys: [" ", "p"], label: "Space P", does: "Play or pause", run: ({ playback }) => playback.toggle() },
  { keys: ["x"], label: "X", does: "Switch this row off or on", run: ({ toggleOff }) => toggleOff() },
  {
    keys: ["l"],
    label: "L",
    does: "Pause or follow a live store",
    run: ({ log, toggleFollowing }) => isLive(log) && toggleFollowing(),
  },
  {
    keys: TABS.map((_, index) => String(index + 1)),
    label: `1 to ${TABS.length}`,
    does: "Show a view",
    run: ({ showTab }, index) => showTab(TABS[index] ?? "Step"),
  },
  {
    keys: ["/"],
    label: "/",
    does: "Search the events",
    run: (_inspection, _index, { currentTarget }) =>
      currentTarget.querySelector<HTMLElement>("[type=search]")?.focus(),
  },
];

function blameNext({ history, seq, tab, entity, field, blame }: Inspection, by: number): void {
  const shown = tab === "State" ? field : undefined;
  const [changed] =
    shown === undefined && seq >= history.start ? groupByEntity(history.transitionsAt(seq)) : [];
  const ref = changed?.ref ?? entity;
  if (!ref) return;
  const fields = fieldsByRecency(history, ref, seq);
  blame(ref, fields.at(shown === undefined ? 0 : (fields.indexOf(shown) + by) % fields.length));
}

/** Runs a key's shortcut, unless the focused control has its own use for the key. */
export function handleShortcut(inspection: Inspection, event: KeyboardEvent<HTMLElement>): void {
  const { target } = event;
  if (isModified(event) || event.defaultPrevented || !(target instanceof Element)) return;
  if (target.matches("input:read-write, select")) return;
  if (event.key === " " && target.matches("button, summary, [type=checkbox]")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(inspection, shortcut.keys.indexOf(key), event);
}

function isModified(event: KeyboardEvent): boolean {
  // AltGr, which many layouts need for brackets, arrives as Ctrl with Alt.
  return (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
}

/** The keys with which a host closes its drawer, keeps the focus in it, or runs a command. */
function isForHost(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.matches("input:read-write");
  return /^(?:Escape|Tab|F\d+)$/.test(event.key) || (isModified(event) && !isTyping);
}

const keep = (event: SyntheticEvent): void => event.stopPropagation();

function keepKey(event: KeyboardEvent): void {
  if (!isForHost(event)) keep(event);
}

/** Handlers that keep what the user types and presses in the inspector from the page around it. */
export const KEPT_FROM_HOST: DOMAttributes<HTMLElement> = {
  onKeyDown: keepKey,
  onKeyPress: keepKey,
  onKeyUp: keepKey,
  onInput: keep,
  onChange: keep,
  onPaste: keep,
  onCopy: keep,
  onCut: keep,
  // React would give it to the host twice: once from inside the shadow root, and once from outside.
  onClick: keep,
};
