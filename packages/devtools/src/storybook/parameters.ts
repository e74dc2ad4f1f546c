import { initialState } from "@acp-fold/core";
import { readRecording, type Recording } from "@acp-fold/core/recording";
import { sideBySide } from "@acp-fold/core/testing";
import type { SentLog } from "./channel.js";
import type { Loan } from "./loan.js";
import type { AcpParameters } from "./story.js";

export interface ReadParameters {
  readonly log: SentLog;
  readonly loan: Loan;
}

/** Splits a story's parameters into data and functions. Throws a `TypeError` for wrong ones. */
export function readParameters(
  storyId: string,
  parameters: AcpParameters | undefined,
): ReadParameters | undefined {
  // A file's parameters may give all but the events, for those of its stories that have some.
  if (parameters?.events === undefined) return undefined;
  const { at = null, reducer } = parameters;
  const extensions = [parameters.extensions ?? [], parameters.options?.extensions ?? []].flat();
  const options = extensions.length > 0 ? { ...parameters.options, extensions } : (parameters.options ?? {});
  // Wrong options must throw here, where Storybook shows the error, and not in the panel.
  initialState(options);
  return {
    log: {
      ...recordingOf(parameters.events),
      storyId,
      options,
      at,
      lends: extensions.length > 0 || !!reducer,
    },
    loan: {
      extensions,
      reducer: reducer && ((events, given) => sideBySide(reducer, events, given)),
    },
  };
}

function recordingOf(events: AcpParameters["events"]): Recording {
  if (typeof events === "string") return readRecording(events);
  if (Array.isArray(events)) return { events: [...events], lines: [], problems: [] };
  throw new TypeError(
    "parameters.acp.events must be a list of events or a recording's text. Import a file with ?raw.",
  );
}
