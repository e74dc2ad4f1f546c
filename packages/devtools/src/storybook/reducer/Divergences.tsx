import { explainRule } from "@acp-fold/core/recording";
import type { Divergence } from "@acp-fold/core/testing";
import React, { type ReactElement } from "react";
import { StepLink } from "../../inspector/parts/StepLink.js";
import { count, visible } from "../../inspector/text/format.js";

/** Where the reducer first goes wrong, and folded away, where each other field first does. */
export function Divergences({ divergences }: { readonly divergences: readonly Divergence[] }): ReactElement {
  const [first, ...others] = divergences;
  if (!first) return <p className="acp-note">Your reducer agrees with acp-fold at every step.</p>;
  return (
    <>
      <Note lead="Your reducer first diverges" divergence={first} />
      {others.length > 0 && (
        <details>
          <summary>{count(others.length, "other divergence")}</summary>
          {others.map((divergence, index) => (
            <Note key={index} lead="It diverges" divergence={divergence} />
          ))}
        </details>
      )}
    </>
  );
}

function Note({
  lead,
  divergence,
}: {
  readonly lead: string;
  readonly divergence: Divergence;
}): ReactElement {
  const { seq, reason, rule } = divergence;
  return (
    <div className="acp-note" data-severity="warning">
      {lead} at <StepLink seq={seq} stay />. {visible(reason)}
      <p className="acp-rule">
        <code>{rule}</code> {explainRule(rule)}
      </p>
    </div>
  );
}
