import { listPendingRequests, type PendingRequest, type Store } from "@acp-fold/core";
import { Observable, switchMap, type Subscription } from "rxjs";
import type { Link } from "../client/chat.js";
import { fillIn } from "./form.js";
import { choose, type User } from "./user.js";

async function answer(
  link: Link,
  user: Pick<User, "ask" | "warn">,
  request: PendingRequest,
): Promise<boolean> {
  if (request.type === "permission") {
    const option = await choose(user.ask, `Allow ${request.title ?? "this"}?`, request.options);
    return option ? link.select(request, option.optionId) : link.dismiss(request);
  }
  const values = await fillIn(user.ask, request);
  try {
    return values ? link.answer(request, values) : link.decline(request);
  } catch (misfit) {
    user.warn(String(misfit instanceof Error ? misfit.message : misfit));
    return answer(link, user, request);
  }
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
            if (request) void answer(link, { ask, warn: user.warn }, request);
            return () => ended.abort();
          }),
      ),
    )
    .subscribe();
}
