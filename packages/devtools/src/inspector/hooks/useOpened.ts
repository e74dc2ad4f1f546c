import type { Options } from "@acp-fold/core";
import { useMemo, useState } from "react";
import { openLog, type Log, type LogInput } from "../log/log.js";
import { useLatest } from "./useLatest.js";

/** The log of an input. While it is folded again with other options, the fold before stays on show. */
export function useOpened(input: LogInput | undefined, options: Options): Log | undefined {
  const log = useLatest(
    useMemo(() => (input === undefined ? undefined : openLog(input, options)), [input, options]),
  );
  const [whole, setWhole] = useState<{ input: LogInput | undefined; log: Log | undefined }>();
  const isWhole = log?.progress === 1 || input === undefined;
  if (isWhole && whole?.log !== log) setWhole({ input, log });
  return !isWhole && whole?.input === input ? whole.log : log;
}
