import { getConnection, snapshot, type EntityRef, type EntityType } from "@acp-fold/core";
import React, { useMemo, type ReactElement } from "react";
import { useStepState } from "../../inspection.js";
import { CONNECTION } from "../../log/entities.js";
import { dig, digText } from "../../log/frame.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { Paged } from "../../parts/Paged.js";
import { oneLine } from "../../text/format.js";
import { Fields } from "./Fields.js";

const SESSION_LISTS = new Map<string, EntityType>([
  ["toolCalls", "toolCall"],
  ["messages", "message"],
  ["terminals", "terminal"],
  ["permissions", "permission"],
  ["plans", "plan"],
  ["turns", "turn"],
  ["timeline", "row"],
  ["pendingPrompts", "prompt"],
  ["orphans", "orphan"],
  ["compactions", "compaction"],
  ["notices", "notice"],
]);

export function StateTree(): ReactElement {
  const state = useStepState();
  const { sessions, tasks, elicitations } = useMemo(() => snapshot(state), [state]);
  return (
    <>
      <Disclosure label="connection">
        {() => <Fields entity={CONNECTION} value={getConnection(state)} />}
      </Disclosure>
      <Branch name="sessions" type="session" sessionId={null} items={sessions} />
      <Branch name="tasks" type="task" sessionId={null} items={tasks} />
      <Branch name="elicitations" type="elicitation" sessionId={null} items={elicitations} />
    </>
  );
}

interface BranchProps {
  readonly name: string;
  readonly type: EntityType;
  readonly sessionId: string | null;
  readonly items: unknown;
}

function Branch({ name, type, sessionId, items }: BranchProps): ReactElement | null {
  if (!Array.isArray(items)) return null;
  const label = (
    <>
      {name} <span className="acp-muted">{items.length}</span>
    </>
  );
  return (
    <div hidden={items.length === 0}>
      <Disclosure label={label} startsOpen={sessionId === null}>
        {() => (
          <Paged<unknown> items={items}>
            {(page, offset) =>
              page.map((item, index) => {
                const entity = refTo(type, sessionId, item, offset + index);
                return <Leaf key={entity.key} entity={entity} item={item} />;
              })
            }
          </Paged>
        )}
      </Disclosure>
    </div>
  );
}

function Leaf({ entity, item }: { readonly entity: EntityRef; readonly item: unknown }): ReactElement {
  const label = (
    <>
      {oneLine(digText(item, "title") ?? entity.key) || '""'}{" "}
      <span className="acp-muted">
        {oneLine(digText(item, "status") ?? digText(item, "activity") ?? digText(item, "role") ?? "")}
      </span>
    </>
  );
  const lists = entity.entity === "session" ? SESSION_LISTS : new Map<string, EntityType>();
  return (
    <Disclosure label={label}>
      {() => (
        <>
          {[...lists].map(([name, type]) => (
            <Branch key={name} name={name} type={type} sessionId={entity.key} items={dig(item, name)} />
          ))}
          <Fields entity={entity} value={item} except={lists} />
        </>
      )}
    </Disclosure>
  );
}

function refTo(entity: EntityType, sessionId: string | null, item: unknown, index: number): EntityRef {
  const key = digText(item, "key") ?? digText(item, "id") ?? String(index);
  if (entity === "session") return { entity, sessionId: key, key };
  if (entity === "row") return { entity, sessionId, key: `${digText(item, "type")}:${key}` };
  return { entity, sessionId: sessionId ?? digText(item, "sessionId") ?? null, key };
}
