import { listSessions, type AcpState } from "@acp-fold/core";
import { createLinter, type Finding, type History } from "@acp-fold/core/recording";
import { filter, type Observable } from "rxjs";
import { stateBefore } from "./entities.js";
import { isLive, type Log } from "./log.js";
import { BACKGROUND_MS, passOver } from "./slices.js";

/** What `acp-fold check` finds beyond the fold's own diagnostics, each time that it has read all events. */
export function lint(history: History, logNow: () => Log): Observable<readonly Finding[]> {
  const isDiagnostic = ({ code, seq }: Finding): boolean =>
    seq >= history.start && history.diagnosticsAt(seq).some((one) => one.code === code);
  // The events that opened a session may be among those that are missing.
  const isUnproven = ({ code }: Finding): boolean => history.start > 0 && code === "unannounced-child";
  const isNews = (finding: Finding): boolean => !isDiagnostic(finding) && !isUnproven(finding);

  return passOver(
    history,
    () => {
      const linter = createLinter(stateBefore(history));
      const found: Finding[] = [];
      return (seqs, isLast) => {
        for (const one of linter.push(seqs.map((seq) => history.eventAt(seq))))
          if (isNews(one)) found.push(one);
        if (!isLast) return undefined;
        const log = logNow();
        const mayYetFinish = isLive(log) && isBusy(history.stateAt(history.start + history.length - 1));
        return [...found, ...(mayYetFinish ? [] : linter.end(log).filter(isNews))].sort(
          (a, b) => a.seq - b.seq,
        );
      };
    },
    BACKGROUND_MS,
  ).pipe(filter((findings) => findings !== undefined));
}

function isBusy(state: AcpState): boolean {
  return listSessions(state).some(({ activity }) => activity === "running" || activity === "requires_action");
}
