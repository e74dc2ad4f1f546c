import type { AcpEvent, AcpState, Options } from "@acp-fold/core";
import { createContext, useContext, type Context } from "react";

/** A story's `parameters.acp`. It may also be a function of the story's args that gives this. */
export interface AcpParameters {
  /** The events, or a recording's text. */
  readonly events: readonly AcpEvent[] | string;
  readonly options?: Options | undefined;
  /** The seq to open on. By default it is the last. */
  readonly at?: number | undefined;
}

/** The step that the panel has selected. */
export interface AcpStory {
  /** The state after event `seq`. */
  readonly state: AcpState;
  /** The whole log, later events included. One that is switched off is replaced by one without effect. */
  readonly events: readonly AcpEvent[];
  /** -1 if the log is empty. */
  readonly seq: number;
}

declare global {
  var acpFoldStoryContext: Context<AcpStory | undefined> | undefined;
}

// Vite's dev server loads this module twice: pre-bundled for stories, and by its path for the decorator.
export const storyContext = (): Context<AcpStory | undefined> =>
  (globalThis.acpFoldStoryContext ??= createContext<AcpStory | undefined>(undefined));

/** The state at the panel's step, for a story with `parameters.acp` or any component inside it. */
export function useAcpStory(): AcpStory {
  const story = useContext(storyContext());
  if (story) return story;
  throw new Error(
    'useAcpStory found no ACP log. Give the story parameters: { acp: { events } }, and list "@acp-fold/devtools" under addons in .storybook/main.',
  );
}
