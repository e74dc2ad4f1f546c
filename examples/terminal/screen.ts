import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { styleText } from "node:util";
import { getConnection, getSession, type AcpState, type Store } from "@acp-fold/core";
import { auditTime, fromEvent, merge } from "rxjs";
import { isBusy, type Chat } from "../client/chat.js";
import { answer } from "./answer.js";
import { drawPermission, drawSession, inert, nextPermission } from "./view.js";

const ENTER_FULL_SCREEN = "\x1b[?1049h";
const LEAVE_FULL_SCREEN = "\x1b[?1049l";
const CLEAR = "\x1b[H\x1b[J";

/** Redraws the conversation above an input line, until the user quits or the agent goes. */
export async function runOnScreen(chat: Chat, store: Store): Promise<void> {
  const input = createInterface({ input: stdin, output: stdout });
  const isWorking = (): boolean => isBusy(getSession(store.getState(), chat.sessionId));
  let problem = "";

  const draw = (): void => {
    const state = store.getState();
    const lines = [...drawSession(state, chat.sessionId), problem, drawStatus(state, isWorking())];
    const wrappedInput = "\n".repeat(input.getCursorPos().rows);
    stdout.write(`${CLEAR}${lines.slice(-stdout.rows).join("\n")}\n${wrappedInput}`);
    input.prompt(true);
  };
  const report = (error: unknown): void => {
    problem = styleText("red", inert(String(error)));
    if (!drawing.closed) draw();
  };

  input.on("line", (line) => {
    problem = "";
    const permission = nextPermission(store.getState());
    if (permission) answer(chat, permission, line);
    // A prompt that is sent too early goes back into the input line.
    else if (isWorking()) input.write(line);
    else if (line.trim() !== "") chat.prompt(line).catch(report);
    draw();
  });
  input.on("SIGINT", () => (isWorking() ? void chat.cancel().catch(report) : input.close()));

  stdout.write(ENTER_FULL_SCREEN);
  // Tokens come faster than anyone reads, so the screen takes the newest state about 30 times a second.
  const drawing = merge(store.state$, fromEvent(stdout, "resize")).pipe(auditTime(33)).subscribe(draw);
  await Promise.race([new Promise((resolve) => input.once("close", resolve)), chat.closed]);
  drawing.unsubscribe();
  input.close();
  stdout.write(LEAVE_FULL_SCREEN);
}

function drawStatus(state: AcpState, isWorking: boolean): string {
  const permission = nextPermission(state);
  if (permission) return drawPermission(permission);
  const { agent, protocolVersion } = getConnection(state);
  const hint = isWorking ? "Working. Ctrl-C cancels." : "Type a prompt. Ctrl-C quits.";
  return styleText("gray", `${inert(agent?.name ?? "agent")} · ACP v${protocolVersion} · ${hint}`);
}
