/** A todo, by column. */
export type Row = Readonly<Record<string, string | undefined>>;

const STRING = /'([^']*(?:''[^']*)*)'/g;
const INSERT = /^(?:insert(?: or (replace|ignore))?|replace) into todos ?\(([^)]*)\) ?values ?\((.*)\)$/;
const CHANGE = /^(?:update todos set (.+?)|delete from todos)(?: where (\w+) ?(?:=|in) ?\(?([#\d, ]+)\)?)?$/;
const WRITE = /^(?:insert|replace|update|delete)\b[^(]*?\btodos\b/;

/**
 * Copilot's todos after a query, for the plain forms of INSERT, UPDATE and DELETE. It gives `undefined` if
 * the query writes none, or has a form that only a database could follow.
 */
export function applySql(before: readonly Row[], query: string): Row[] | undefined {
  // With its strings set aside as `#0`, `#1` and so on, a query can be split at its punctuation.
  const strings: string[] = [];
  const bare = query.replace(STRING, (_, text: string) => `#${strings.push(text.replaceAll("''", "'")) - 1}`);
  const valueOf = (token = ""): string | undefined => strings[Number(/^ ?#(\d+) ?$/.exec(token)?.[1])];
  const writes = bare
    .toLowerCase()
    .split(";")
    .map((statement) => statement.replace(/\s+/g, " ").trim())
    .filter((statement) => WRITE.test(statement));

  const rows = new Map(before.map((row) => [row["id"], row]));
  for (const statement of writes) {
    const [, onConflict, columns, tuples] = INSERT.exec(statement) ?? [];
    const [isChange, assignments, column, wanted] = CHANGE.exec(statement) ?? [];
    if (columns && tuples && !statement.includes(" on conflict")) {
      for (const tuple of tuples.split(/\) ?, ?\(/)) {
        const values = tuple.split(",");
        const row: Row = Object.fromEntries(
          columns.split(",").map((name, at) => [name.trim(), valueOf(values[at])]),
        );
        if (onConflict !== "ignore" || !rows.has(row["id"])) rows.set(row["id"], row);
      }
    } else if (isChange && !/ where |\bcase\b/.test(assignments ?? "")) {
      const ids = new Set(wanted?.split(",").map((token) => valueOf(token)));
      const changes = [...(assignments ?? "").matchAll(/\b(\w+) ?= ?(#\d+)/g)].map(([, name, to]) => [
        name,
        valueOf(to),
      ]);
      for (const [id, row] of rows) {
        if (column && !ids.has(row[column])) continue;
        if (assignments) rows.set(id, { ...row, ...Object.fromEntries(changes) });
        else rows.delete(id);
      }
    } else return undefined;
  }
  return writes.length > 0 ? [...rows.values()] : undefined;
}
