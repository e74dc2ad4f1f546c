import { access } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { defineExtension, type Extension } from "@acp-fold/core";
import type { BuildOptions, Message, Plugin } from "esbuild";
import { reasonOf, UserError } from "./exit.js";

// A module is bundled for Node as well as for a page, so that its imports are found in the same way for both.

/** The default export of a module, as an extension. */
export async function loadExtension(file: string): Promise<Extension> {
  await access(file).catch((error: unknown) => {
    throw new UserError(`Cannot load the extension ${file}: ${reasonOf(error)}.`);
  });
  const url = JSON.stringify(pathToFileURL(file).href);
  const code = await bundle(`Cannot load the extension ${file}`, {
    entryPoints: [resolve(file)],
    platform: "node",
    format: "esm",
    mainFields: ["module", "main"],
    define: { "import.meta.url": url },
    // A CommonJS package in the bundle may require one of Node's modules.
    banner: { js: `const require = (await import("node:module")).createRequire(${url});` },
  });
  try {
    const { default: exported } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    if (exported === undefined)
      throw new Error("It has no default export. Write export default defineExtension({ … })");
    return defineExtension(exported);
  } catch (error) {
    throw new UserError(`Cannot load the extension ${file}: ${reasonOf(error).replace(/\.?$/, ".")}`);
  }
}

/** A script that puts the modules' default exports in a list named `extensions`, if there are any. */
export async function extensionsScript(files: readonly string[]): Promise<string> {
  if (files.length === 0) return "const extensions = undefined;";
  const imports = files.map((file, index) => `import e${index} from ${JSON.stringify(resolve(file))};`);
  const list = files.map((_, index) => `defineExtension(e${index})`).join();
  const contents = `import { defineExtension } from "@acp-fold/core"; ${imports.join("")} export default [${list}];`;
  const code = await bundle(
    `Cannot put ${files.join(" and ")} in a page, where only a browser's API exists`,
    {
      stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
      globalName: "bundled",
      // This also drops the comments in which esbuild names each file's path.
      minify: true,
    },
  );
  return `${code}const extensions = bundled.default;`;
}

const FILE_URLS: Plugin = {
  name: "file-urls",
  setup: (build) => build.onResolve({ filter: /^file:/ }, ({ path }) => ({ path: fileURLToPath(path) })),
};

async function bundle(failure: string, options: BuildOptions): Promise<string> {
  // Loaded only here, so that no other run pays for it.
  const { build } = await import("esbuild");
  const shared = {
    bundle: true,
    logLevel: "silent",
    nodePaths: ownFolders(),
    plugins: [FILE_URLS],
  } satisfies BuildOptions;
  const { outputFiles } = await build({ ...options, ...shared, write: false }).catch(
    (error: Error & { errors?: readonly Message[] }) => {
      const [first] = error.errors ?? [];
      const place = first?.location ? `${first.location.file}:${first.location.line}: ` : "";
      throw new UserError(`${failure}: ${place}${first?.text ?? error.message}`);
    },
  );
  return outputFiles.map(({ text }) => text).join("");
}

/** Where the command's own core and zod are, for a module that has none installed beside it. */
function ownFolders(): string[] {
  const own = createRequire(import.meta.url);
  const core = createRequire(own.resolve("@acp-fold/core/package.json"));
  return [own, core].flatMap((from) => from.resolve.paths("zod") ?? []);
}
