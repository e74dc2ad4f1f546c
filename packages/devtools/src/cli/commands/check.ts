import { listUnhandled, type AcpState } from "@acp-fold/core";
import { createLinter, type Finding, type Problem } from "@acp-fold/core/recording";
import { EXIT, UserError } from "../exit.js";
import { brief, count, statusWord } from "../format.js";
import {
  initialStateOf,
  nameOf,
  readPieces,
  requireOneStdin,
  requireOtherOutput,
  type FoldFlags,
} from "../input.js";
import { printable } from "../problems.js";
import { gapIn } from "../record/gap.js";
import { note, print, printJsonText, type Line } from "../terminal.js";

/** A finding or a reading problem, at its place in a file. */
interface Report extends Omit<Finding, "code" | "seq"> {
  readonly file: string;
  readonly line: number;
  readonly seq: number | null;
  readonly code: Finding["code"] | "unreadable-log" | "unsaved-traffic" | "unhandled";
  /** What could not be read. */
  readonly text?: string;
}

const UNREADABLE_HINT =
  "Findings after this line may only be due to it. Compare it with the tool's own output, or use acp-fold record.";
const UNSAVED_HINT = "The other side did get it. Findings after this line may only be due to the gap.";
const UNHANDLED_HINT = "If it matters to your client, teach it to the fold with --extension.";
/** Reports are sorted by line and printed in batches of about this many, so that any number of them fits. */
const BATCH = 10_000;

export async function check(
  files: string[],
  flags: FoldFlags & { json?: boolean; strict?: boolean },
): Promise<void> {
  requireOneStdin(files);
  // Before the first report, which would spoil a file that comes later.
  files.forEach(requireOtherOutput);
  const start = await initialStateOf(flags);
  const totals = { error: 0, warning: 0, info: 0, files: 0 };
  let separator = "[";
  const output = async (reports: readonly Report[]): Promise<void> => {
    for (const { severity } of reports) totals[severity]++;
    if (!flags.json) return print(reports.flatMap(reportLines));
    if (reports.length === 0) return;
    await printJsonText(separator + JSON.stringify(reports, null, 2).slice("[".length, -"\n]".length));
    separator = ",";
  };
  let isUnusable = false;
  for (const file of files) {
    try {
      if (!(await checkFile(file, start, output))) isUnusable = true;
      totals.files++;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      note(`acp-fold: ${error.message}`);
      isUnusable = true;
    }
  }
  const summary = `${count(totals.error, "error")} and ${count(totals.warning, "warning")} in ${count(totals.files, "file")}.`;
  const hasFailed = totals.error > 0 || (flags.strict && totals.warning > 0);
  process.exitCode = isUnusable ? EXIT.unusable : hasFailed ? EXIT.found : EXIT.fine;
  await (flags.json ? printJsonText(separator === "[" ? "[]\n" : "\n]\n") : print([[["bold", summary]]]));
}

/** Resolves to whether the file has any traffic. */
async function checkFile(
  path: string,
  start: AcpState,
  output: (reports: readonly Report[]) => Promise<void>,
): Promise<boolean> {
  const file = nameOf(path);
  const linter = createLinter(start);
  const reports: Report[] = [];
  const lines: number[] = [];
  const gaps = new Map<number, string>();
  const addFinding = (found: Finding): void => {
    const message = gaps.get(found.seq);
    const gap =
      message === undefined ? {} : ({ code: "unsaved-traffic", message, hint: UNSAVED_HINT } as const);
    reports.push({ file, line: lines[found.seq] ?? 1, ...found, ...gap });
  };
  /** Only the last damaged line decides what the end of the log can show. */
  let problems: Problem[] = [];
  const addProblem = (problem: Problem): void => {
    if (problem.text !== undefined) problems = [problem];
    reports.push({ file, ...printable(problem), seq: null, code: "unreadable-log", hint: UNREADABLE_HINT });
  };
  const flush = (): Promise<void> => output(reports.splice(0).sort((a, b) => a.line - b.line));
  try {
    for await (const piece of readPieces(path)) {
      piece.events.forEach((event, index) => {
        const gap = gapIn(event);
        if (gap) gaps.set(lines.length, gap);
        lines.push(piece.lines[index] ?? 1);
      });
      piece.problems.forEach(addProblem);
      linter.push(piece.events).forEach(addFinding);
      if (reports.length >= BATCH) await flush();
    }
    linter.end({ lines, problems }).forEach(addFinding);
    for (const { name, from, count: times, firstSeq: seq } of listUnhandled(linter.state)) {
      const message = `Nothing folds ${brief(name)}, which the ${from} sent ${count(times, "time")}.`;
      reports.push({
        file,
        line: lines[seq] ?? 1,
        seq,
        severity: "info",
        code: "unhandled",
        message,
        hint: UNHANDLED_HINT,
      });
    }
  } finally {
    await flush();
  }
  return lines.length > 0;
}

function reportLines({ file, line, severity, code, message, text, hint }: Report): Line[] {
  return [
    [["bold", `${file}:${line}`], ": ", statusWord(severity), ` ${code}: ${message}`],
    ...(text === undefined ? [] : [[`  text: ${text}`]]),
    [["dim", `  hint: ${hint}`]],
  ];
}
