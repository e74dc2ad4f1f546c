import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { SyntaxKind, type Node } from "typescript/ast";
import { API, SymbolFlags, type Checker, type Symbol } from "typescript/sync";
import * as z from "zod";
import { fieldsOf, isDerived, nodesOf, print, type Field } from "./print.js";

/** A name that a package exports or mentions. */
export interface Declared {
  readonly name: string;
  readonly comment: string;
  readonly code: string;
  /** Its file, from the package's root and without an extension. */
  readonly module: string;
  readonly isValue: boolean;
  readonly fields: readonly Field[];
}

/** A declaration file, and the name that it is imported by. */
export interface Entry {
  readonly title: string;
  readonly file: string;
}

export interface Declarations {
  readonly entries: readonly { readonly title: string; readonly exports: readonly Declared[] }[];
  /** What only the exports' signatures name. A change to it breaks users just the same. */
  readonly mentioned: readonly Declared[];
}

const types = z.union([z.string(), z.object({ default: z.string() }).transform((each) => each.default)]);
const manifestSchema = z.object({
  name: z.string(),
  exports: z.record(z.string(), z.union([z.string(), z.object({ types })])),
});

/** The typed entries of the built package in this folder. */
export function entriesOf(folder: string): Entry[] {
  const manifest = manifestSchema.parse(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));
  return Object.entries(manifest.exports).flatMap(([path, target]) =>
    typeof target === "string"
      ? []
      : [{ title: posix.join(manifest.name, path), file: join(folder, target.types) }],
  );
}

export function readDeclarations(entries: readonly Entry[]): Declarations {
  const api = new API({ cwd: process.cwd() });
  try {
    const config = { compilerOptions: { module: "nodenext" } };
    const { options } = api.parseJsonConfigFileContent(config, { configDirectory: process.cwd() });
    const program = api.createProgram(
      entries.map(({ file }) => file),
      options,
    );
    const { checker } = program.getProject();
    const modules = entries.map(({ title, file }) => {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      if (!module) throw new Error(`${file} is missing or is not a module. Run \`npm run build\` first.`);
      return { title, aliases: checker.getExportsOfModule(module) };
    });
    return describe(checker, modules);
  } finally {
    api.close();
  }
}

function describe(
  checker: Checker,
  modules: readonly { title: string; aliases: readonly Symbol[] }[],
): Declarations {
  const exported = new Set(modules.flatMap(({ aliases }) => aliases.map((each) => targetOf(checker, each))));
  const reached = new Set(exported);
  for (const symbol of reached) for (const other of mentionedBy(checker, symbol)) reached.add(other);
  const named = [...reached].filter(isDerived);
  const declare = (alias: Symbol): Declared => {
    const symbol = targetOf(checker, alias);
    return {
      name: alias.name,
      comment: checker.getDocumentationCommentOfSymbol(symbol),
      code: print(checker, symbol, named),
      module: symbol.declarations[0]?.path.replace(/^.*\/dist\/|\.d\.ts$/g, "") ?? "",
      isValue: Boolean(symbol.flags & SymbolFlags.Value),
      fields: fieldsOf(checker, symbol, named),
    };
  };
  return {
    entries: modules.map(({ title, aliases }) => ({ title, exports: byName(aliases).map(declare) })),
    mentioned: byName([...reached].filter((symbol) => !exported.has(symbol))).map(declare),
  };
}

/** The packages' own declarations that the printed form of this one names. */
function mentionedBy(checker: Checker, symbol: Symbol): Symbol[] {
  const words = new Set(print(checker, symbol, []).match(/[\w$]+/g));
  const found: Symbol[] = [];
  const visit = (node: Node): void => {
    const isNamed = node.kind === SyntaxKind.Identifier && words.has(node.getText());
    const alias = isNamed ? checker.getSymbolAtLocation(node) : undefined;
    if (alias) found.push(targetOf(checker, alias));
    node.forEachChild(visit);
  };
  const members = isDerived(symbol)
    ? checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
    : [];
  [symbol, ...members].flatMap(nodesOf).forEach(visit);
  return found.filter(isOwn);
}

function isOwn(symbol: Symbol): boolean {
  const { Class, Function, Interface, TypeAlias, BlockScopedVariable } = SymbolFlags;
  if (!(symbol.flags & (Class | Function | Interface | TypeAlias | BlockScopedVariable))) return false;
  return symbol.declarations.every(({ path }) => !path.includes("/node_modules/"));
}

function byName(symbols: readonly Symbol[]): Symbol[] {
  return symbols.toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
}

function targetOf(checker: Checker, symbol: Symbol): Symbol {
  return symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}
