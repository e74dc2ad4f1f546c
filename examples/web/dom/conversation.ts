import type { Store, TranscriptExchange, TranscriptItem } from "@acp-fold/core";
import type { Subscription } from "rxjs";
import { lineOf, noteOf, WINDOW } from "../line.js";
import { element, keyedList, type View } from "./elements.js";

const keyOf = ({ key }: { readonly key: string }): string => key;

function createRow(): View<TranscriptItem> {
  const [row, line, list] = [element("li"), element("p"), element("ol")];
  row.append(line, list);
  const drawChildren = keyedList(list, keyOf, createRow);
  return {
    element: row,
    update(item) {
      const { text, role, status } = lineOf(item);
      Object.assign(line.dataset, role && { role }, status && { status });
      line.replaceChildren(
        element("span", { textContent: text }),
        element("small", { textContent: status ?? "" }),
      );
      drawChildren(item.children);
    },
  };
}

function createExchange(): View<TranscriptExchange> {
  const [article, list, footer] = [element("article"), element("ol"), element("footer")];
  article.append(list, footer);
  const drawItems = keyedList(list, keyOf, createRow);
  return {
    element: article,
    update(exchange) {
      drawItems(exchange.items);
      footer.textContent = noteOf(exchange);
    },
  };
}

/** Draws a session's conversation, and keeps it up to date until the subscription is ended. */
export function mountConversation(target: Element, store: Store, sessionId: string): Subscription {
  return store.transcript$(sessionId, WINDOW).subscribe(keyedList(target, keyOf, createExchange));
}
