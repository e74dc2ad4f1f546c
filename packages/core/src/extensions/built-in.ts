import { definitionOf, type Extension } from "./define.js";

/** It keeps a built-in extension's data apart from that of a user's for the same vendor. */
const PREFIX = "built-in:";

export function isBuiltIn({ name }: { readonly name: string }): boolean {
  return name.startsWith(PREFIX);
}

/** The name that `without` takes. */
export function shortName(name: string): string {
  return name.replace(PREFIX, "");
}

/** A part, such as `cursor/choices`, goes with the extension that it is named after. */
export function isSwitchedOff({ name }: Extension, without: readonly string[]): boolean {
  return without.some((off) => `${name}/`.startsWith(`${PREFIX}${off}/`));
}

/** The extensions, and after them all that they include. Of two with one name, the first is kept. */
export function withIncluded(extensions: readonly Extension[]): Extension[] {
  const byName = new Map<string, Extension>();
  const add = (extension: Extension): unknown =>
    byName.has(extension.name) || byName.set(extension.name, extension);
  extensions.forEach(add);
  for (const extension of byName.values()) definitionOf(extension).includes?.forEach(add);
  return [...byName.values()];
}

/**
 * The built-in extensions that some fold of this program has. A state holds only their names, so it stays
 * JSON, and every fold's functions and every selector treat it alike.
 */
const loaded = new Map<string, Extension>();

/** Gives the names for a state to hold, in an order that does not depend on the one given. */
export function load(agents: readonly Extension[]): readonly string[] {
  const all = withIncluded(agents.toSorted((a, b) => (a.name < b.name ? -1 : 1)));
  for (const extension of all) if (!loaded.has(extension.name)) loaded.set(extension.name, extension);
  return all.map(({ name }) => shortName(name));
}

export function findLoaded(name: string): Extension | undefined {
  return loaded.get(PREFIX + name);
}
