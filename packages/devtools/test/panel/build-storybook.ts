import type { TestProject } from "vitest/node";
import { serveStaticStorybook } from "../../../../scripts/storybook.js";

declare module "vitest" {
  interface ProvidedContext {
    storybookUrl: string;
  }
}

/** Builds Storybook once for all the browser tests. */
export default async function setup(project: TestProject) {
  const { url, stop } = await serveStaticStorybook();
  project.provide("storybookUrl", url);
  return stop;
}
