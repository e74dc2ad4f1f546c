import { SyntaxKind, type Node } from "typescript/ast";
import {
  SignatureKind,
  SymbolFlags,
  TypeFlags,
  TypeFormatFlags,
  type Checker,
  type Symbol,
  type Type,
} from "typescript/sync";

export interface Field {
  readonly name: string;
  readonly type: string;
  readonly comment: string;
}

/** Users hold these and never look inside, so their layout is no part of the API. */
const OPAQUE = new Set(["AcpState"]);
/** The module before a type's name, as in `import("./store.js").Store` or `store.Store`. */
const QUALIFIER = /import\("[^"]+"\)\.|\b[a-z]+\.(?=[A-Z][a-z])/g;
const { NoTruncation, InTypeAlias } = TypeFormatFlags;

export function nodesOf(symbol: Symbol): Node[] {
  return symbol.declarations.flatMap((handle) => handle.resolve() ?? []);
}

function textOf(symbol: Symbol): string {
  return nodesOf(symbol)
    .map((node) =>
      node.kind === SyntaxKind.VariableDeclaration ? `const ${node.getText()};` : node.getText(),
    )
    .join("\n")
    .replace(/^(export )?(default )?(declare )?/gm, "")
    .replace(QUALIFIER, "");
}

/** A type that comes from a definition or a table says nothing until it is resolved. */
export function isDerived(symbol: Symbol): boolean {
  return (
    !(symbol.flags & SymbolFlags.Value) && /\b(ListsIn<|Defined\b|typeof [A-Z_]+\b)/.test(textOf(symbol))
  );
}

/** The members of an interface or a constant. `named` are the types that an entity among them may be called by. */
export function fieldsOf(checker: Checker, symbol: Symbol, named: readonly Symbol[]): Field[] {
  const isValue = symbol.flags & SymbolFlags.Value;
  const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
  return type.flags & TypeFlags.Object && !OPAQUE.has(symbol.name) ? membersOf(checker, type, named) : [];
}

function membersOf(checker: Checker, type: Type, named: readonly Symbol[]): Field[] {
  return checker.getPropertiesOfType(type).map((member) => ({
    name: member.name,
    type: printType(checker, checker.getTypeOfSymbol(member), named),
    comment: checker.getDocumentationCommentOfSymbol(member).replaceAll("\n", " "),
  }));
}

function printType(checker: Checker, type: Type, named: readonly Symbol[]): string {
  const text = checker.typeToString(type, undefined, NoTruncation);
  if (!/^(readonly )?Shown</.test(text))
    return text.replaceAll("Readonly<Record<string, unknown>>", "JsonObject");
  const item = checker.getIndexInfosOfType(type)[0]?.valueType;
  if (item) return `readonly ${printType(checker, item, named)}[]`;
  // An entity's type is made from its definition, and has lost the name of the interface with the same fields.
  const namesIn = (each: Type): string => String(checker.getPropertiesOfType(each).map(({ name }) => name));
  const twin = named.find((symbol) => namesIn(checker.getDeclaredTypeOfSymbol(symbol)) === namesIn(type));
  return twin?.name ?? printMembers(membersOf(checker, type, named));
}

function printMembers(fields: readonly Field[]): string {
  const lines = fields.map(
    ({ name, type, comment }) => `${comment && `/** ${comment} */\n`}readonly ${name}: ${type};\n`,
  );
  return `{\n${lines.join("")}}`;
}

/** A declaration as a user should read it, with its members' comments. */
export function print(checker: Checker, symbol: Symbol, named: readonly Symbol[]): string {
  const { name, flags } = symbol;
  if (OPAQUE.has(name)) return `interface ${name} {} // opaque`;
  if (flags & SymbolFlags.Function && /\btypeof /.test(textOf(symbol))) {
    return checker
      .getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Call)
      .map((signature) => `function ${name}${checker.signatureToString(signature, undefined, NoTruncation)};`)
      .join("\n");
  }
  if (!isDerived(symbol)) return textOf(symbol);
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  return type.flags & TypeFlags.Union
    ? `type ${name} = ${checker.typeToString(type, undefined, NoTruncation | InTypeAlias)};`
    : `interface ${name} ${printMembers(fieldsOf(checker, symbol, named))}`;
}
