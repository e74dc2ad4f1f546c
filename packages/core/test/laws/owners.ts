import { KINDS } from "../../src/entities/kinds.js";
import { getEntity, listSessions, type AcpState } from "../../src/index.js";
import { all } from "../../src/state/lists.js";
import { dataOf } from "../../src/state/state.js";

/** The private facts, and the places that the stream has got to, whose entities are not there. */
export function ownerless(state: AcpState): string[] {
  return [null, ...listSessions(state).map(({ id }) => id)].flatMap((sessionId) => {
    const data = sessionId === null ? undefined : dataOf(state, sessionId);
    const { open, owed, steered } = data?.turns ?? {};
    const refs = [
      ...KINDS.flatMap(({ type, privates }) =>
        privates.flatMap((list) =>
          all(data ?? state, list).map(({ owner }) => [type, owner, list.type] as const),
        ),
      ),
      ...[open, owed, steered].map((index) => ["turn", index, "cursor"] as const),
      ["message", data?.openMessage, "open"] as const,
    ];
    return refs.flatMap(([entity, key, list]) =>
      key === null || key === undefined || getEntity(state, { entity, sessionId, key: String(key) })
        ? []
        : `${list}: ${entity} ${key} of ${sessionId}`,
    );
  });
}
