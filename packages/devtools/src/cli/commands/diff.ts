import { getEntity, textOf, type AcpState } from "@acp-fold/core";
import { compare, type Difference } from "@acp-fold/core/recording";
import { EXIT } from "../exit.js";
import { brief, count, fieldsIn, indent, shorten } from "../format.js";
import { foldFile, initialStateOf, nameOf, requireOneStdin, type FoldFlags } from "../input.js";
import { print, printJson, type Line } from "../terminal.js";

/** How much of two long values is shown before the first character in which they differ. */
const CONTEXT_CHARS = 40;

export async function diff(
  fileA: string,
  fileB: string,
  flags: FoldFlags & { json?: boolean },
): Promise<void> {
  requireOneStdin([fileA, fileB]);
  const start = await initialStateOf(flags);
  const stateA = await foldFile(fileA, start);
  const differences = compare(stateA, await foldFile(fileB, start));
  process.exitCode = differences.length > 0 ? EXIT.found : EXIT.fine;
  if (flags.json) return printJson(differences);
  if (differences.length === 0) return print([["No differences."]]);
  return print([
    [["red", `- ${nameOf(fileA)}`]],
    [["green", `+ ${nameOf(fileB)}`]],
    ...differences.flatMap((difference, index) =>
      differenceLines(stateA, difference, differences[index - 1]),
    ),
    [],
    [["bold", `${count(differences.length, "difference")}.`]],
  ]);
}

function differenceLines(stateA: AcpState, difference: Difference, previous: Difference | undefined): Line[] {
  const { entity, sessionId, key, field, a, b } = difference;
  const name = `${entity} ${key}`.trim();
  if (field === undefined) {
    const line: Line =
      a === undefined ? [["green", `+ ${name}${captionOf(b)}`]] : [["red", `- ${name}${captionOf(a)}`]];
    return previous && previous.field === undefined ? [line] : [[], line];
  }
  const isSameEntity =
    previous?.entity === entity && previous.sessionId === sessionId && previous.key === key;
  const heading: Line[] = isSameEntity
    ? []
    : [[], [["bold", name], captionOf(getEntity(stateA, difference))]];
  return [...heading, ...indent([[field], ...indent(valueLines(a, b))])];
}

/** What a person knows an entity by, since its id says little. */
function captionOf(entity: unknown): string {
  const { title, command, role, content } = fieldsIn(entity);
  const caption = role !== undefined && Array.isArray(content) ? textOf(content) : (title ?? command);
  return typeof caption === "string" ? ` ${brief(caption)}` : "";
}

function valueLines(a: unknown, b: unknown): Line[] {
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)];
  let same = 0;
  while (same < textA.length && textA[same] === textB[same]) same++;
  const excerpt = (text: string): string =>
    shorten(same > 2 * CONTEXT_CHARS ? `…${text.slice(same - CONTEXT_CHARS)}` : text);
  return [[["red", `- ${excerpt(textA)}`]], [["green", `+ ${excerpt(textB)}`]]];
}
