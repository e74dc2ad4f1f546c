import { createRequire } from "node:module";
import type { AcpEvent } from "@acp-fold/core";
import { build } from "esbuild";
import { tour } from "./logs.js";
import { drive, newPage } from "./manager.js";

const resolve = createRequire(import.meta.url).resolve;

/** A blank page with an element `here`, and with `tour` and the given values as globals. */
async function blankPage(globals: object, width: number) {
  const page = await newPage("about:blank", { viewport: { width, height: 720 } });
  await page.setContent('<!doctype html><body style="margin: 0"><div id="here" style="height: 680px"></div>');
  await page.evaluate(`void Object.assign(window, ${JSON.stringify({ tour, ...globals })})`);
  return { page, panel: drive(page, page.getByRole("region", { name: "ACP inspector" })) };
}

/** A page without React or a bundler, with the standalone script. */
export async function plainPage(globals = {}, width = 1440) {
  const opened = await blankPage(globals, width);
  await opened.page.addScriptTag({ path: resolve("@acp-fold/devtools/standalone.js") });
  return opened;
}

/** A plain page with a log in its inspector. `props` is the source of more props. */
export async function mountLog(events: string | AcpEvent[], { props = "", width = 1440 } = {}) {
  const opened = await plainPage({ events }, width);
  await opened.page.evaluate(`void AcpFold.mountInspector(here, { events, ${props} })`);
  await opened.panel.events.waitFor();
  return opened;
}

/** Renders the `App` that `source` defines, in StrictMode and with React's development build. */
export async function reactPage(source: string) {
  const contents = `
    import React, { StrictMode, useEffect, useState } from "react";
    import { createRoot } from "react-dom/client";
    import { createStore } from "@acp-fold/core";
    import { createRecorder } from "@acp-fold/core/recording";
    import { Inspector } from "@acp-fold/devtools";
    ${source}
    createRoot(here).render(<StrictMode><App /></StrictMode>);`;
  const { outputFiles } = await build({
    stdin: { contents, loader: "jsx", resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  });
  const opened = await blankPage({}, 1440);
  await opened.page.addScriptTag({ content: outputFiles[0]!.text });
  return opened;
}
