import { readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { SyntaxKind, type Node } from "typescript/ast";
import {
  API,
  SymbolFlags,
  TypeFlags,
  TypeFormatFlags,
  type Checker,
  type Program,
  type Symbol,
} from "typescript/sync";
import * as z from "zod";

export interface Report {
  readonly text: string;
  /** The exports without a doc comment, as `entry: name`. */
  readonly undocumented: readonly string[];
}

/** Users hold these and never look inside, so their layout is no part of the API. */
const OPAQUE = new Set(["AcpState"]);

const manifestSchema = z.object({
  name: z.string(),
  exports: z.record(z.string(), z.union([z.string(), z.object({ types: z.string() })])),
});

/** Describes every typed entry of the built package in this folder, from its declaration files. */
export function reportApi(folder: string): Report {
  const { name, exports } = manifestSchema.parse(
    JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  );
  const entries = Object.entries(exports).flatMap(([path, target]) =>
    typeof target === "string" ? [] : [{ title: posix.join(name, path), file: join(folder, target.types) }],
  );
  const api = new API({ cwd: folder });
  try {
    const { options } = api.parseJsonConfigFileContent(
      { compilerOptions: { module: "nodenext" } },
      { configDirectory: folder },
    );
    const program = api.createProgram(
      entries.map(({ file }) => file),
      options,
    );
    return describe(program, folder, name, entries);
  } finally {
    api.close();
  }
}

function describe(
  program: Program,
  folder: string,
  name: string,
  entries: readonly { title: string; file: string }[],
): Report {
  const { checker } = program.getProject();
  const exported = new Set<Symbol>();
  const undocumented: string[] = [];
  const sections = entries.map(({ title, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing or is not a module. Run \`npm run build\` first.`);
    const lines = byName(checker.getExportsOfModule(module)).map((alias) => {
      const symbol = targetOf(checker, alias);
      exported.add(symbol);
      if (checker.getDocumentationCommentOfSymbol(symbol) === "")
        undocumented.push(`${title}: ${alias.name}`);
      return alias.name === symbol.name
        ? print(checker, symbol)
        : `// exported as ${alias.name}\n${print(checker, symbol)}`;
    });
    return section(title, lines);
  });

  // A type that only a signature mentions can break users just the same.
  const reached = new Set(exported);
  const visit = (node: Node): void => {
    const found = node.kind === SyntaxKind.Identifier ? checker.getSymbolAtLocation(node) : undefined;
    const symbol = found && targetOf(checker, found);
    if (symbol && isDeclaredIn(symbol, join(folder, "dist"))) reached.add(symbol);
    node.forEachChild(visit);
  };
  for (const symbol of reached)
    if (!OPAQUE.has(symbol.name) && !isDerived(symbol)) nodesOf(symbol).forEach(visit);
  const mentioned = byName([...reached].filter((symbol) => !exported.has(symbol)));
  if (mentioned.length > 0)
    sections.push(
      section(
        "Mentioned above, and not exported",
        mentioned.map((symbol) => print(checker, symbol)),
      ),
    );

  const head = `# The public API of ${name}\n\n\`npm run api\` writes this file, so that a change to the API shows in review.\n`;
  return { text: [head, ...sections].join("\n"), undocumented };
}

function byName(symbols: readonly Symbol[]): Symbol[] {
  return symbols.toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
}

function targetOf(checker: Checker, symbol: Symbol): Symbol {
  return symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function nodesOf(symbol: Symbol): Node[] {
  return symbol.declarations.flatMap((handle) => handle.resolve() ?? []);
}

function isDeclaredIn(symbol: Symbol, folder: string): boolean {
  const { Class, Enum, Function, Interface, TypeAlias, BlockScopedVariable } = SymbolFlags;
  if (!(symbol.flags & (Class | Enum | Function | Interface | TypeAlias | BlockScopedVariable))) return false;
  return symbol.declarations.some(({ path }) => !relative(folder, path).startsWith(".."));
}

/** A type that comes from the entities' definitions says nothing until it is resolved. */
function isDerived(symbol: Symbol): boolean {
  return nodesOf(symbol).some((node) =>
    /\b(EntityOf|ValueOf|ListsIn)<|\bDefined\b|typeof [A-Z_]+\b/.test(node.getText()),
  );
}

function printResolved(checker: Checker, symbol: Symbol): string {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const flags = TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias;
  if (type.flags & TypeFlags.Union)
    return `type ${symbol.name} = ${checker.typeToString(type, undefined, flags)};`;
  const members = checker.getPropertiesOfType(type).map((member) => {
    const memberType = checker.getTypeOfSymbol(member);
    const text = memberType ? checker.typeToString(memberType, undefined, TypeFormatFlags.NoTruncation) : "";
    // An entity's own fields are listed under its own name.
    return `    readonly ${member.name}: ${text.replace(/Shown<Readonly<ValuesOf<.*>>>/s, "Entity")};\n`;
  });
  return `interface ${symbol.name} {\n${members.join("")}}`;
}

function print(checker: Checker, symbol: Symbol): string {
  if (isDerived(symbol)) return printResolved(checker, symbol);
  if (OPAQUE.has(symbol.name)) return `interface ${symbol.name} {} // opaque`;
  const declarations = nodesOf(symbol).map((node) =>
    node.kind === SyntaxKind.VariableDeclaration ? `const ${node.getText()};` : node.getText(),
  );
  return declarations
    .join("\n")
    .replace(/^\s*\/\*\*[^]*?\*\/\n/gm, "")
    .replace(/^(export )?(default )?(declare )?/gm, "");
}

function section(title: string, declarations: readonly string[]): string {
  return `## ${title}\n\n\`\`\`ts\n${declarations.join("\n\n") || "// no exports"}\n\`\`\`\n`;
}
