import type { Store } from "@acp-fold/core";
import { combineLatest } from "rxjs";
import { isBusy, type Chat } from "../client/chat.js";

function button(label: string, onclick: () => unknown): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent: label, onclick });
}

/** The buttons come from the state too, so a request that ends elsewhere takes its buttons with it. */
export function mountControls(target: Element, store: Store, chat: Chat): void {
  combineLatest([store.session$(chat.sessionId), store.pendingRequests$]).subscribe(([session, requests]) => {
    const questions = requests
      .filter((request) => request.type === "permission")
      .flatMap(({ title, options, requestId }) => [
        `Allow ${title ?? "this"}?`,
        ...options.map(({ name, optionId }) => button(name, () => chat.select(requestId, optionId))),
      ]);
    const action = isBusy(session)
      ? button("Cancel", chat.cancel)
      : button("Ask again", () => chat.prompt("And now?"));
    target.replaceChildren(...questions, action);
  });
}
