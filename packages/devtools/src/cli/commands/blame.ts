import { step, type JsonObject, type Transition } from "@acp-fold/core";
import { describeEntity, explainRule, type EntityDescription } from "@acp-fold/core/recording";
import { UserError } from "../exit.js";
import { brief, fieldsIn, indent } from "../format.js";
import { initialStateOf, nameOf, readEvents, type FoldFlags } from "../input.js";
import { note, print, printJson, type Line } from "../terminal.js";

type Blamed = Transition & { readonly line: number; readonly explanation: string };

interface BlameFlags extends FoldFlags {
  readonly session?: string;
  readonly json?: boolean;
}

const MAX_SUGGESTIONS = 8;

export async function blame(
  file: string,
  id: string,
  wanted: string | undefined,
  flags: BlameFlags,
): Promise<void> {
  const matches = await findEntities(file, id, flags);
  const field = wanted === undefined ? undefined : fieldNamed(wanted, matches);
  const entities = matches.filter(
    (transitions) => field === undefined || fieldsOf(transitions).includes(field),
  );
  if (entities.length === 0) {
    const fields = [...new Set(matches.flatMap(fieldsOf))].join(", ");
    throw new UserError(`${brief(id)} has no field ${brief(field)}. Its fields are ${fields}.`);
  }
  if (new Set(entities.map(([first]) => first?.sessionId)).size > 1) {
    note(`${brief(id)} is in more than one session. --session narrows it to one.`);
  }
  const isWanted = (transition: Transition): boolean => field === undefined || transition.field === field;
  if (flags.json)
    return printJson(
      entities
        .flat()
        .filter(isWanted)
        .sort((a, b) => a.seq - b.seq),
    );
  const sections = entities.map((transitions) => entityLines(transitions, transitions.filter(isWanted)));
  return print(sections.flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines)));
}

/** The transitions of each entity that has this id. It keeps no others, so a log of any size fits. */
async function findEntities(file: string, id: string, flags: BlameFlags): Promise<Blamed[][]> {
  const entities = new Map<string, Blamed[]>();
  const matchingKeys = new Set([id]);
  const suggestions = new Set<string>();
  let state = await initialStateOf(flags);
  for await (const { events, lines } of readEvents(file)) {
    for (const [index, event] of events.entries()) {
      const taken = step(state, event);
      state = taken.state;
      for (const transition of taken.transitions) {
        const { entity, sessionId, key, rule } = transition;
        if (flags.session !== undefined && sessionId !== flags.session) continue;
        // A message's key, or that of a call whose id was reused, is more than its id.
        if (createdFields(transition).id === id) matchingKeys.add(key);
        if (
          suggestions.size < MAX_SUGGESTIONS &&
          ["session", "toolCall", "task", "extension"].includes(entity)
        )
          suggestions.add(key);
        if (!matchingKeys.has(key)) continue;
        const blamed = { ...transition, line: lines[index] ?? 0, explanation: explainRule(rule) };
        const name = JSON.stringify([entity, sessionId, key]);
        if (!entities.get(name)?.push(blamed)) entities.set(name, [blamed]);
      }
    }
  }
  if (entities.size > 0) return [...entities.values()];
  const place =
    flags.session === undefined ? nameOf(file) : `session ${brief(flags.session)} of ${nameOf(file)}`;
  const hint = suggestions.size > 0 ? ` Some that it has: ${[...suggestions].map(brief).join(", ")}.` : "";
  throw new UserError(`Nothing in ${place} has the id ${brief(id)}.${hint}`);
}

function createdFields(transition: Transition): JsonObject {
  return transition.op === "create" ? fieldsIn(transition.after) : {};
}

/** An extension's data has no definition, so its fields are those that it has had. */
function fieldsOf(transitions: readonly Transition[]): string[] {
  const defined = definedFields(transitions).map(({ name }) => name);
  if (defined.length > 0) return defined;
  return transitions.flatMap((transition) => transition.field ?? Object.keys(createdFields(transition)));
}

function definedFields([first]: readonly Transition[]): EntityDescription["fields"] {
  return first ? describeEntity(first.entity).fields : [];
}

/** A field may be asked for by its name on the wire, such as `_meta`. */
function fieldNamed(wanted: string, entities: readonly Blamed[][]): string {
  if (entities.some((transitions) => fieldsOf(transitions).includes(wanted))) return wanted;
  return entities.flatMap(definedFields).find(({ wire }) => wire === wanted)?.name ?? wanted;
}

function entityLines([first]: readonly Blamed[], shown: readonly Blamed[]): Line[] {
  if (!first) return [];
  const place =
    first.entity === "session" || first.sessionId === null ? "" : ` in session ${first.sessionId}`;
  const changes = shown.flatMap((transition, index): Line[] => {
    const { seq, line, rule } = transition;
    const heading: Line[] = seq === shown[index - 1]?.seq ? [] : [[["cyan", `event ${seq}, line ${line}`]]];
    return [...heading, [`  ${describe(transition)} `, ["dim", `[${rule}]`]]];
  });
  const legend = [...new Map(shown.map(({ rule, explanation }) => [rule, explanation]))].map(
    ([rule, explanation]): Line => [["dim", `[${rule}] ${explanation}`]],
  );
  const body =
    shown.length > 0
      ? [...indent(changes), [], ...indent(legend)]
      : [[`  The field has had its first value since event ${first.seq}, line ${first.line}.`]];
  return [[["bold", `${first.entity} ${first.key}`], place], ...body];
}

function describe(transition: Transition): string {
  switch (transition.op) {
    case "create":
      return "created";
    case "remove":
      return "removed";
    case "append":
      return `${transition.field}: appended ${brief(transition.added)}`;
    case "keep":
      return `${transition.field}: kept ${brief(transition.before)}, ignoring ${brief(transition.sent)}`;
    case "clear":
      return `${transition.field}: cleared, ${brief(transition.before)} → ${brief(transition.after)}`;
    case "set":
      return `${transition.field}: ${brief(transition.before)} → ${brief(transition.after)}`;
  }
}
