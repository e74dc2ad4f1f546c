import type { KeyboardEvent } from "react";
import { TABS, type Inspection } from "./inspection.js";
import { isLive } from "./log/log.js";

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
    run: ({ goTo, log }, end) => goTo(end ? log.last : 0),
  },
  {
    keys: ["[", "]"],
    label: "[ ]",
    does: "Previous or next change of the selected entity",
    run: ({ goToChange }, forward) => goToChange(forward ? "next" : "previous"),
  },
  { keys: [" ", "p"], label: "Space P", does: "Play or pause", run: ({ playback }) => playback.toggle() },
  { keys: ["x"], label: "X", does: "Switch this event off or on", run: ({ toggleOff }) => toggleOff() },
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

/** Runs a key's shortcut, unless the focused control has its own use for the key. */
export function handleShortcut(inspection: Inspection, event: KeyboardEvent<HTMLElement>): void {
  const { target } = event;
  // AltGr, which many layouts need for brackets, arrives as Ctrl with Alt.
  const modified = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (modified || event.defaultPrevented || !(target instanceof Element)) return;
  if (target.matches("input:read-write, select")) return;
  if (event.key === " " && target.matches("button, summary, [type=checkbox]")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  // Storybook has shortcuts of its own on some of these keys.
  event.stopPropagation();
  shortcut.run(inspection, shortcut.keys.indexOf(key), event);
}
