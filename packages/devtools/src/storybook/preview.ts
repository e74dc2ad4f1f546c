import type { ReactNode } from "react";
import { useMemo, useRef } from "storybook/preview-api";
import { lend } from "./loan.js";
import { readParameters, type ReadParameters } from "./parameters.js";
import { Player } from "./player.js";
import { shared, type StoryFunction } from "./shared.js";
import { Stage } from "./stage.js";
import type { AcpParameters } from "./story.js";

interface StoryContext {
  readonly id: string;
  readonly viewMode?: string;
  readonly args: object;
  readonly parameters: {
    readonly acp?: AcpParameters | ((args: object) => AcpParameters);
    readonly renderer?: string;
  };
}

const stage = new Stage();

function withAcp(story: StoryFunction, context: StoryContext): ReactNode {
  shared.isInstalled = true;
  const { acp, renderer } = context.parameters;
  const player = useMemo(() => new Player(), []);
  // Storybook copies the args for each render, also for one that a step caused, so their values are compared.
  const inputs = [acp, ...(typeof acp === "function" ? Object.entries(context.args).flat() : [])];
  const loaded = useRef<{ inputs: unknown[]; hasLog: boolean } | undefined>(undefined);
  if (!loaded.current || !areSame(loaded.current.inputs, inputs)) {
    loaded.current = { inputs, hasLog: load(player, context) };
  }

  if (!loaded.current.hasLog) return story({});
  const update = { acp: player.context };
  return renderer === "react" && shared.provide ? shared.provide(player, story, update) : story(update);
}

function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, index) => Object.is(value, b[index]));
}

/** Gives the player the story's log, and tells whether there is one. */
function load(player: Player, { id, viewMode, args, parameters: { acp } }: StoryContext): boolean {
  let read: ReadParameters | undefined;
  try {
    read = readParameters(id, typeof acp === "function" ? acp(args) : acp);
  } finally {
    // A docs page draws several stories at once, and has no panel. Parameters that throw leave the panel empty.
    if (viewMode !== "docs") {
      lend(read?.loan);
      stage.present(id, player, read?.log);
    } else if (read) player.show(read.log, null);
  }
  return read !== undefined;
}

/** The addon's preview. Storybook loads it from `addons` in `main`, except for CSF factories and portable stories. */
export const decorators = [withAcp];
