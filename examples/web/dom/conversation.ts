import type { ConversationRow, Exchange, Store } from "@acp-fold/core";
import type { Subscription } from "rxjs";
import { keyOf, lineOf, noteOf, WINDOW } from "../line.js";
import { element, keyedList, type View } from "./elements.js";

/** Draws a session's conversation, and keeps it up to date until the subscription is ended. */
export function mountConversation(target: Element, store: Store, sessionId: string): Subscription {
  function createRow(row: ConversationRow, subscription: Subscription): View<ConversationRow> {
    const item = element("li");
    subscription.add(
      store.item$(sessionId, row).subscribe((current) => {
        const { text = "", role, status } = lineOf(current) ?? {};
        item.hidden = role === undefined && status === undefined;
        Object.assign(item.dataset, role && { role }, status && { status });
        item.replaceChildren(
          element("span", { textContent: text }),
          element("small", { textContent: status ?? "" }),
        );
      }),
    );
    return { element: item };
  }

  function createExchange(_: Exchange, subscription: Subscription): View<Exchange> {
    const [article, list, footer] = [element("article"), element("ol"), element("footer")];
    article.append(list, footer);
    const drawRows = keyedList(list, keyOf, createRow);
    subscription.add(() => drawRows([]));
    return {
      element: article,
      update(exchange) {
        drawRows(exchange.rows);
        footer.textContent = noteOf(exchange);
      },
    };
  }

  const draw = keyedList(target, ({ key }) => key, createExchange);
  const subscription = store.conversation$(sessionId, WINDOW).subscribe(draw);
  subscription.add(() => draw([]));
  return subscription;
}
