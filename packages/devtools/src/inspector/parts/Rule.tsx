import type { Transition } from "@acp-fold/core";
import { explainRule, type History } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { nameNullRules } from "../log/sides.js";

/** A transition's rule in a sentence. What a null does is the one thing that the sentence cannot say for all versions. */
export function explain(history: History, { rule, seq }: Transition): string {
  const version = rule.startsWith("null-") ? `${nameNullRules(history.stateAt(seq))}: ` : "";
  return version + explainRule(rule);
}

export function Rule({ transition }: { readonly transition: Transition }): ReactElement {
  return (
    <p className="acp-rule">
      <code>{transition.rule}</code> {explain(useInspection().history, transition)}
    </p>
  );
}
