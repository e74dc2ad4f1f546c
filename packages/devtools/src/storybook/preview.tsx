import React, { type ComponentType, type ReactElement } from "react";
import { useMemo } from "storybook/preview-api";
import type { AcpParameters } from "./story.js";
import { StoryPlayer } from "./StoryPlayer.js";

interface StoryContext {
  readonly id: string;
  readonly args: object;
  readonly parameters: { readonly acp?: AcpParameters | ((args: object) => AcpParameters) };
}

function withAcp(Story: ComponentType, { id, args, parameters: { acp } }: StoryContext): ReactElement {
  const parameters = useMemo(() => (typeof acp === "function" ? acp(args) : acp), [acp, args]);
  // A file's parameters may give only options, for those of its stories that have events.
  if (parameters?.events === undefined) return <Story />;
  if (typeof parameters.events !== "string" && !Array.isArray(parameters.events)) {
    throw new TypeError(
      "parameters.acp.events must be a list of events or a recording's text. Import a file with ?raw.",
    );
  }
  return (
    <StoryPlayer key={id} storyId={id} {...parameters}>
      <Story />
    </StoryPlayer>
  );
}

/** Storybook loads this entry by itself when the package is listed under `addons`. */
export const decorators = [withAcp];
