import type { AcpEvent, AcpState, Extension, Options } from "@acp-fold/core";
import type { ReducerUnderTest } from "@acp-fold/core/testing";
import type { Observable } from "rxjs";

/** A story's `parameters.acp`. It may also be a function of the story's args that gives this. */
export interface AcpParameters {
  /** The events, or a recording's text. */
  readonly events: readonly AcpEvent[] | string;
  readonly options?: Options | undefined;
  /** The seq to open on. By default it is the last. */
  readonly at?: number | undefined;
  /** What the story and the panel fold with, before any in `options`. */
  readonly extensions?: readonly Extension[] | undefined;
  /** A reducer of your own, whose state the panel shows beside acp-fold's. */
  readonly reducer?: ReducerUnderTest<unknown> | undefined;
  /** Hides the panel. Storybook reads it, and so only from parameters that are no function. */
  readonly disable?: boolean | undefined;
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

/** `acp` in the context that a story's `render` gets, in any renderer. Reading the step renders again at the next. */
export interface AcpStoryContext extends AcpStory {
  /** The step now and each later one, for a renderer that mounts a story only once, as Vue does. */
  readonly step$: Observable<AcpStory>;
}
