import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { styleText } from "node:util";
import {
  getConnection,
  listPickers,
  listSessions,
  type AcpState,
  type Session,
  type Store,
} from "@acp-fold/core";
import { auditTime, fromEvent, merge, Subject } from "rxjs";
import { isBusy } from "../client/chat.js";
import type { User } from "./user.js";
import { drawSession, inert } from "./view.js";

const ENTER_FULL_SCREEN = "\x1b[?1049h";
const LEAVE_FULL_SCREEN = "\x1b[?1049l";
const CLEAR = "\x1b[H\x1b[J";

interface Question {
  readonly text: string | undefined;
  readonly answer: (line: string | undefined) => void;
}

function newestSession(state: AcpState): Session | undefined {
  return listSessions(state).findLast(({ parentId }) => parentId === null);
}

/** Redraws the conversation above an input line. Ctrl-C calls `interrupt`. */
export function userOnScreen(store: Store, interrupt: () => void): User {
  const input = createInterface({ input: stdin, output: stdout });
  const changed$ = new Subject<void>();
  // Background work can ask while the next prompt is awaited, and the newest question is the one on show.
  const questions = new Set<Question>();
  let problem = "";

  const draw = (): void => {
    const state = store.getState();
    const session = newestSession(state);
    const conversation = session ? drawSession(state, session.id, { last: stdout.rows }) : [];
    const lines = [...conversation, problem, [...questions].at(-1)?.text ?? drawStatus(state)];
    const wrappedInput = "\n".repeat(input.getCursorPos().rows);
    stdout.write(`${CLEAR}${lines.slice(-stdout.rows).join("\n")}\n${wrappedInput}`);
    input.prompt(true);
  };

  stdout.write(ENTER_FULL_SCREEN);
  // Tokens come faster than anyone reads, so the screen takes the newest state about 30 times a second.
  const drawing = merge(store.state$, changed$, fromEvent(stdout, "resize"))
    .pipe(auditTime(33))
    .subscribe(draw);
  input.on("SIGINT", interrupt);
  input.on("line", (line) => {
    problem = "";
    const question = [...questions].at(-1);
    if (question) question.answer(line);
    // A prompt that is sent too early goes back into the input line.
    else input.write(line);
    changed$.next();
  });
  input.once("close", () => {
    drawing.unsubscribe();
    stdout.write(LEAVE_FULL_SCREEN);
    for (const question of questions) question.answer(undefined);
  });

  return {
    ask: (text, withdrawn) =>
      new Promise((resolve) => {
        if (drawing.closed) return resolve(undefined);
        const question: Question = {
          text,
          answer(line) {
            questions.delete(question);
            changed$.next();
            resolve(line);
          },
        };
        questions.add(question);
        withdrawn?.addEventListener("abort", () => question.answer(undefined));
        changed$.next();
      }),
    warn(text) {
      problem = styleText("red", inert(text));
      changed$.next();
    },
    standBack(run) {
      stdout.write(LEAVE_FULL_SCREEN);
      stdin.setRawMode(false);
      try {
        return run();
      } finally {
        stdin.setRawMode(true);
        stdout.write(ENTER_FULL_SCREEN);
      }
    },
    close: () => input.close(),
  };
}

function drawStatus(state: AcpState): string {
  const { agent, protocolVersion, status, signingIn } = getConnection(state);
  const session = newestSession(state);
  if (signingIn) return styleText("gray", "Signing in. Ctrl-C quits.");
  if (status !== "ready" || !session) return styleText("gray", "Connecting. Ctrl-C quits.");
  const settings = listPickers(state, session.id).map(({ name, value }) => `${name}: ${value}`);
  const hint = isBusy(session) ? "Working. Ctrl-C cancels." : "Type a prompt. Ctrl-C quits.";
  return styleText(
    "gray",
    inert([agent?.title ?? agent?.name ?? "agent", `ACP v${protocolVersion}`, ...settings, hint].join(" · ")),
  );
}
