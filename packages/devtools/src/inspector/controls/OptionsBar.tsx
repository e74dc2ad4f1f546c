import { initialState, type Options } from "@acp-fold/core";
import { optionsOf } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { Choice } from "../parts/Choice.js";
import { oneLine, preview } from "../text/format.js";

/** How a recording is folded and, where the host allows it, the way to change that. */
export interface Folding {
  readonly options: Options;
  readonly onChange?: ((options: Options) => void) | undefined;
}

const VERSIONS: [Options["protocolVersion"], string][] = [
  [undefined, "the log's own version"],
  [1, "ACP v1 without a handshake"],
  [2, "ACP v2 without a handshake"],
];

const REPLAYS: [Options["replay"], string][] = [
  ["replace", "replay: replace"],
  ["keep", "replay: keep"],
];

export function hasOptions(options: Options): boolean {
  return Object.values(options).some((value) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined,
  );
}

export function OptionsBar({ options, onChange }: Folding): ReactElement {
  const {
    protocolVersion,
    dialect = "spec",
    replay = optionsOf(initialState()).replay,
    limits,
    extensions = [],
    without = [],
  } = options;
  const dialects = [...new Set<NonNullable<Options["dialect"]>>(["spec", "t3code", dialect])];
  return (
    <fieldset className="acp-bar acp-options" aria-label="Options of the fold" disabled={!onChange}>
      <span className="acp-muted">Folded with</span>
      <Choice
        label="Protocol version"
        value={protocolVersion}
        options={VERSIONS}
        onChange={(chosen) => onChange?.({ ...options, protocolVersion: chosen })}
      />
      <Choice
        label="Dialect"
        value={dialect}
        options={dialects.map((one) => [one, `dialect: ${typeof one === "string" ? one : preview(one)}`])}
        onChange={(chosen) => onChange?.({ ...options, dialect: chosen })}
      />
      <Choice
        label="Replay"
        value={replay}
        options={REPLAYS}
        onChange={(chosen) => onChange?.({ ...options, replay: chosen })}
      />
      {limits && <code>limits: {preview(limits)}</code>}
      {extensions.length > 0 && (
        <code>extensions: {oneLine(extensions.map(({ name }) => name).join(", "))}</code>
      )}
      {without.length > 0 && <code>without: {without.join(", ")}</code>}
    </fieldset>
  );
}
