import { listPendingRequests, type PendingRequest, type Store } from "@acp-fold/core";
import { Observable, switchMap, type Subscription } from "rxjs";
import type { Link } from "../client/chat.js";
import { fillIn } from "./form.js";
import { choose, type User } from "./user.js";

async function answer(link: Link, ask: User["ask"], request: PendingRequest): Promise<void> {
  const { requestId, options } = request;
  // Some agents put a question as a permission request, and it is answered as one.
  if (request.type === "elicitation" && options.length === 0)
    return link.reply(requestId, await fillIn(ask, request));
  const text = request.type === "permission" ? `Allow ${request.title ?? "this"}?` : (request.message ?? "");
  const option = await choose(ask, text, options);
  if (option) link.select(requestId, option.optionId);
  else link.dismiss(requestId);
}

/** Puts the oldest pending request to the user, a subagent's too, and takes the question back if it ends first. */
export function answerRequests(store: Store, link: Link, user: User): Subscription {
  return store
    .select((state) => listPendingRequests(state)[0])
    .pipe(
      switchMap(
        (request) =>
          new Observable(() => {
            const ended = new AbortController();
            const ask: User["ask"] = async (question) =>
              ended.signal.aborted ? undefined : user.ask(question, ended.signal);
            if (request) void answer(link, ask, request);
            return () => ended.abort();
          }),
      ),
    )
    .subscribe();
}
