import { initialState } from "@acp-fold/core";
import { createLinter, type Finding, type Problem } from "@acp-fold/core/recording";
import { EXIT, UserError } from "../exit.js";
import { count, statusWord } from "../format.js";
import { nameOf, optionsOf, readPieces, requireOneStdin, type FoldFlags } from "../input.js";
import { note, print, printJson, type Line } from "../terminal.js";

/** A finding or a reading problem, at its place in a file. */
interface Report extends Omit<Finding, "code" | "seq"> {
  readonly file: string;
  readonly line: number;
  readonly seq: number | null;
  readonly code: Finding["code"] | "unreadable-log";
}

const UNREADABLE_HINT =
  "Compare the line with the tool's own output, or record the traffic with acp-fold record.";

export async function check(
  files: string[],
  flags: FoldFlags & { json?: boolean; strict?: boolean },
): Promise<void> {
  requireOneStdin(files);
  const results: Report[][] = [];
  let isUnusable = false;
  for (const file of files) {
    try {
      const { reports, hasTraffic } = await checkFile(file, flags);
      results.push(reports);
      isUnusable ||= !hasTraffic;
      if (!flags.json) await print(reports.flatMap(reportLines));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      note(`acp-fold: ${error.message}`);
      isUnusable = true;
    }
  }
  const reports = results.flat();
  const total = (severity: Report["severity"]): number =>
    reports.filter((one) => one.severity === severity).length;
  const summary = `${count(total("error"), "error")} and ${count(total("warning"), "warning")} in ${count(results.length, "file")}.`;
  const hasFailed = total("error") > 0 || (flags.strict && total("warning") > 0);
  process.exitCode = isUnusable ? EXIT.unusable : hasFailed ? EXIT.found : EXIT.fine;
  await (flags.json ? printJson(reports) : print([[["bold", summary]]]));
}

async function checkFile(
  path: string,
  flags: FoldFlags,
): Promise<{ reports: Report[]; hasTraffic: boolean }> {
  const file = nameOf(path);
  const linter = createLinter(initialState(optionsOf(flags)));
  const reports: Report[] = [];
  const lines: number[] = [];
  const addFinding = (found: Finding): void =>
    void reports.push({ file, line: lines[found.seq] ?? 1, ...found });
  const addProblem = (problem: Problem): void =>
    void reports.push({ file, ...problem, seq: null, code: "unreadable-log", hint: UNREADABLE_HINT });
  for await (const piece of readPieces(path)) {
    for (const line of piece.lines) lines.push(line);
    piece.problems.forEach(addProblem);
    linter.push(piece.events).forEach(addFinding);
  }
  linter.end().forEach(addFinding);
  return { reports: reports.sort((a, b) => a.line - b.line), hasTraffic: lines.length > 0 };
}

function reportLines({ file, line, severity, code, message, hint }: Report): Line[] {
  return [
    [["bold", `${file}:${line}`], ": ", statusWord(severity), ` ${code}: ${message}`],
    [["dim", `  hint: ${hint}`]],
  ];
}
