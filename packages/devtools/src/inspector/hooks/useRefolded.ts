import type { History } from "@acp-fold/core/recording";
import { useMemo } from "react";
import type { Log } from "../log/log.js";
import { refold, type Recipe } from "../log/refold.js";
import { useLatest } from "./useLatest.js";

/** A log folded again by a recipe. `history` is there once it has caught up with the log. */
export function useRefolded(log: Log, recipe: Recipe | undefined): { history?: History; progress: number } {
  const refolded = useLatest(useMemo(() => recipe && refold(log.history, recipe), [log.history, recipe]));
  if (!refolded) return { progress: recipe ? 0 : 1 };
  const length = log.last + 1 - log.history.start;
  if (refolded.length < length) return { progress: refolded.length / length };
  return { history: refolded.history, progress: 1 };
}
