import { dig, type Transition } from "@acp-fold/core";
import React, { type ReactElement, type ReactNode } from "react";
import { plainly, preview } from "../text/format.js";
import { jsonIn, readable } from "../text/readable.js";
import { Diff } from "./Diff.js";
import { Disclosure } from "./Disclosure.js";
import { Json } from "./Json.js";
import { Mark } from "./Mark.js";
import { Rule } from "./Rule.js";
import { Value } from "./Value.js";

interface Props {
  readonly transition: Transition;
  /** What to call it: its field in a step, its event in a blame. */
  readonly children: ReactNode;
  /** Narrows a creation or a removal to one field. */
  readonly field?: string;
  readonly when?: "past" | "current" | "future";
}

/** One transition: what it did, to which value, and by which rule. */
export function Change({ transition, children, field, when }: Props): ReactElement {
  return (
    <li className="acp-change" data-field={transition.field} data-op={transition.op} data-when={when}>
      <div className="acp-change-name">
        <Mark effect={transition.op} />
        {children}
      </div>
      <div>
        <Values transition={transition} field={field} />
        {transition.op === "set" && jsonIn(transition.after, transition.field) !== undefined && (
          <p className="acp-rule">It is JSON in a text, and is shown parsed.</p>
        )}
        <Rule transition={transition} />
      </div>
    </li>
  );
}

function Values({ transition, field }: Omit<Props, "children">): ReactElement {
  switch (transition.op) {
    case "create":
    case "remove": {
      const [label, entity] =
        transition.op === "create" ? ["First values", transition.after] : ["Last values", transition.before];
      if (field !== undefined) return <Json value={readable(dig(entity, field), field)} />;
      return <Disclosure label={label}>{() => <Json value={readable(entity)} />}</Disclosure>;
    }
    case "append":
      return (
        <ins className="acp-block">
          <Value value={plainly(transition.added)} />
        </ins>
      );
    case "keep":
      return (
        <code className="acp-code">
          sent <s>{preview(transition.sent)}</s>, stays {preview(transition.before)}
        </code>
      );
    default:
      return (
        <Diff
          before={readable(transition.before, transition.field)}
          after={readable(transition.after, transition.field)}
        />
      );
  }
}
