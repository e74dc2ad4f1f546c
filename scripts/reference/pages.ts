import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { KINDS } from "../../packages/core/src/entities/kinds.js";
import { EXPLANATIONS } from "../../packages/core/src/model/rules.js";
import type { AnyKind } from "../../packages/core/src/state/kind.js";
import { entriesOf, readDeclarations, type Declarations, type Declared } from "./declarations.js";

const ROOT = join(import.meta.dirname, "../..");
const MARK = "<!-- `npm run reference` writes the rest of this page from the code and its comments. -->";

export interface Reference {
  /** Each page as it should be, by its path. */
  readonly pages: ReadonlyMap<string, string>;
  /** What lacks a doc comment. */
  readonly undocumented: readonly string[];
}

const code = (text: string): string => `\`${text}\``;

function table(rows: readonly (readonly string[])[], ...head: string[]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

function everythingIn({ entries, mentioned }: Declarations): Declared[] {
  return [...entries.flatMap(({ exports }) => exports), ...mentioned];
}

function find(declarations: Declarations, name: string): Declared {
  const found = everythingIn(declarations).find((each) => each.name === name);
  if (!found) throw new Error(`The reference needs ${name}, which is no longer declared.`);
  return found;
}

function entitySection(kind: AnyKind, { name, comment, fields }: Declared): string {
  const rows = fields.map((field) => {
    const { wire, blank } = kind.fields[field.name] ?? {};
    const report = wire === undefined ? ["", ""] : [code(wire), code(JSON.stringify(blank))];
    return [code(field.name), code(field.type.replaceAll("readonly ", "")), ...report, field.comment];
  });
  const list = kind.list && `, and a snapshot lists it in ${code(kind.list)}`;
  const names = `A transition calls it ${code(kind.type)}${list}.`;
  return `## ${name}\n\n${comment} ${names}\n\n${table(rows, "Field", "Type", "Wire", "Default", "Meaning")}`;
}

function apiSections({ entries, mentioned }: Declarations, elsewhere: ReadonlyMap<string, string>): string[] {
  const names = everythingIn({ entries, mentioned }).map(({ name }) => name);
  const seen = new Set<string>();
  const item = (each: Declared): string => {
    const hasTwin = mentioned.includes(each) && names.indexOf(each.name) !== names.lastIndexOf(each.name);
    const page = hasTwin ? undefined : elsewhere.get(each.name);
    const block = seen.has(each.code) ? "It is declared above." : `\`\`\`ts\n${each.code}\n\`\`\``;
    seen.add(each.code);
    return `### ${code(each.name)}${hasTwin ? ` of ${each.module}` : ""}\n\n${each.comment}\n\n${page ? `See [its table](${page}).` : block}`;
  };
  const valuesFirst = (a: Declared, b: Declared): number => Number(b.isValue) - Number(a.isValue);
  const sections = [...entries, { title: "Types that are not exported", exports: mentioned }].filter(
    ({ exports }) => exports.length > 0,
  );
  const anchor = (title: string): string => title.toLowerCase().replace(/[@/]/g, "").replaceAll(" ", "-");
  const contents = sections.map(({ title, exports }) => {
    const values = exports.filter(({ isValue }) => isValue).map(({ name }) => code(name));
    return `- [${title}](#${anchor(title)})${values.length > 0 ? ": " : ""}${values.join(", ")}`;
  });
  return [
    contents.join("\n"),
    ...sections.flatMap(({ title, exports }) => [`## ${title}`, ...exports.toSorted(valuesFirst).map(item)]),
  ];
}

/** A page keeps what stands above its mark. */
async function withHead(path: string, sections: readonly string[]): Promise<string> {
  const [head] = readFileSync(path, "utf8").split(MARK);
  return format([head, MARK, ...sections].join("\n\n"), { ...(await resolveConfig(path)), filepath: path });
}

/** The generated pages of docs/reference, from the built packages. */
export async function generateReference(): Promise<Reference> {
  const api = readDeclarations(
    ["core", "devtools"].flatMap((name) => entriesOf(join(ROOT, "packages", name))),
  );
  const file = join(ROOT, "packages/core/dist/model/diagnostics.d.ts");
  const codes = find(readDeclarations([{ title: "", file }]), "SEVERITIES").fields;
  const limits = find(api, "Limits").fields;
  // An extension's data has whatever fields the extension gives it.
  const entities = KINDS.filter(({ type }) => type !== "extension").map((kind) => {
    const name = find(api, "Entities").fields.find((field) => field.name === kind.type)?.type;
    return { kind, declared: find(api, name ?? kind.type) };
  });
  const elsewhere = new Map([
    ["Rule", "rules.md"],
    ["DiagnosticCode", "diagnostics.md#codes"],
    ...entities.map(({ declared: { name } }) => [name, `entities.md#${name.toLowerCase()}`] as const),
  ]);
  const rules = Object.entries(EXPLANATIONS).toSorted(([a], [b]) => (a < b ? -1 : 1));
  const sections = {
    api: apiSections(api, elsewhere),
    entities: entities.map(({ kind, declared }) => entitySection(kind, declared)),
    rules: [
      table(
        rules.map(([rule, why]) => [code(rule), why.replaceAll("_meta", "`_meta`")]),
        "Rule",
        "Why",
      ),
    ],
    diagnostics: [
      "## Codes",
      table(
        codes.map(({ name, type, comment }) => [code(name), type.slice(1, -1), comment]),
        "Code",
        "Severity",
        "Cause, and what the fold did",
      ),
      "## Limits",
      find(api, "Limits").comment,
      table(
        limits.map(({ name, comment }) => [code(name), comment]),
        "Limit",
        "What it bounds",
      ),
    ],
  };
  const pages = new Map<string, string>();
  for (const [name, parts] of Object.entries(sections)) {
    const path = join(ROOT, `docs/reference/${name}.md`);
    pages.set(path, await withHead(path, parts));
  }
  const described = [...api.entries.flatMap(({ exports }) => exports), ...codes, ...limits];
  return { pages, undocumented: described.filter(({ comment }) => comment === "").map(({ name }) => name) };
}
