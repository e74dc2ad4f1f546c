import { fold, listPendingRequests } from "@acp-fold/core";
import { events } from "./common.js";

export const showButtons = () => async (options) => options[0].optionId;
export const showForm = () => async () => ({});

/** The demo agent's turn, as far as its request. */
export function waiting() {
  const states = events().map((_, count, all) => fold(all.slice(0, count)));
  return states.find((state) => listPendingRequests(state).length > 0);
}
