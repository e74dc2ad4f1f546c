/** A todo, by column. */
export type Row = Readonly<Record<string, string | undefined>>;

const STRING_OR_COMMENT = /'([^']*(?:''[^']*)*)'|--.*|\/\*[^]*?(?:\*\/|$)/g;
const INSERT = /^(?:insert(?: or (replace|ignore))?|replace) into todos ?\(([^)]*)\) ?values ?\((.*)\)$/;
const CHANGE = /^(?:update todos set (.+?)|delete from todos)(?: where (\w+) ?(?:=|in) ?\(?([#\d, ]+)\)?)?$/;
const WRITE = /^(?:insert|replace|update|delete)\b[^(]*?\btodos\b/;
const BEYOND_US = /\b(?:select|case|conflict|rollback)\b/;

/** The columns that the plan shows or finds a row by. Any other may hold what only a database can work out. */
const FOLLOWED = ["id", "title", "status"];

/** A literal's value, and `undefined` for any other expression. */
type ValueOf = (expression: string) => string | undefined;

/**
 * Copilot's todos after a query, for the plain forms of INSERT, UPDATE and DELETE. It gives `undefined` if
 * the query writes none, or has a form that only a database could follow.
 */
export function applySql(before: readonly Row[], query: string): readonly Row[] | undefined {
  // With its strings set aside as `#0`, `#1` and so on, a query can be split at its punctuation.
  const strings: string[] = [];
  const bare = query.replace(STRING_OR_COMMENT, (_, text?: string) =>
    text === undefined ? " " : `#${strings.push(text.replaceAll("''", "'")) - 1}`,
  );
  const valueOf: ValueOf = (expression) => {
    const [, isString, digits] = /^ ?(#)?(\d+) ?$/.exec(expression) ?? [];
    return isString ? strings[Number(digits)] : digits;
  };
  let rows: readonly Row[] | undefined = before;
  for (const sent of bare.toLowerCase().split(";")) {
    const statement = sent.replace(/\s+/g, " ").trim();
    if (!WRITE.test(statement) && !statement.startsWith("rollback")) continue;
    if (BEYOND_US.test(statement)) return undefined;
    // A function's arguments have commas of their own.
    const flat = statement.replace(/\b(?!todos|values|where|in\b)\w+\([^()]*\)/g, "?");
    rows = insert(rows, flat, valueOf) ?? change(rows, flat, valueOf);
    if (!rows) return undefined;
  }
  return rows === before ? undefined : rows;
}

/** Gives `undefined` if a column that is followed gets no literal. */
function rowOf(pairs: readonly (readonly string[])[], valueOf: ValueOf): Row | undefined {
  const cells = pairs.map(([name = "", expression = ""]) => [name.trim(), valueOf(expression)] as const);
  const isKnown = cells.every(
    ([name, value]) => /^\w+$/.test(name) && (value !== undefined || !FOLLOWED.includes(name)),
  );
  return isKnown ? Object.fromEntries(cells) : undefined;
}

function insert(before: readonly Row[], statement: string, valueOf: ValueOf): Row[] | undefined {
  const [, onConflict, listed, tuples] = INSERT.exec(statement) ?? [];
  if (!listed || !tuples) return undefined;
  const columns = listed.split(",");
  const rows = new Map<unknown, Row>(before.map((row) => [row["id"] ?? row, row]));
  for (const tuple of tuples.split(/\) ?, ?\(/)) {
    const values = tuple.split(",");
    const row = rowOf(
      columns.map((name, at) => [name, values[at] ?? ""]),
      valueOf,
    );
    if (!row || values.length !== columns.length) return undefined;
    if (onConflict !== "ignore" || !rows.has(row["id"])) rows.set(row["id"] ?? row, row);
  }
  return [...rows.values()];
}

function change(before: readonly Row[], statement: string, valueOf: ValueOf): Row[] | undefined {
  const [isChange, assignments, column, listed] = CHANGE.exec(statement) ?? [];
  const wanted = new Set(listed?.split(",").map(valueOf));
  if (!isChange || (column && !FOLLOWED.includes(column)) || wanted.has(undefined)) return undefined;
  const matches = (row: Row): boolean =>
    !column || wanted.has(row[column] ?? (column === "status" ? "pending" : undefined));
  if (!assignments) return before.filter((row) => !matches(row));
  const pairs = assignments.split(",").map((pair) => pair.split(/=(.*)/));
  const changes = /\b(?:where|from|limit)\b/.test(assignments) ? undefined : rowOf(pairs, valueOf);
  return changes && before.map((row) => (matches(row) ? { ...row, ...changes } : row));
}
