import type { AcpEvent, Extension } from "@acp-fold/core";
import type { CompareOptions, SideBySide } from "@acp-fold/core/testing";

/** A story's reducer, bound in the preview, so that the objects which it gets are of its own realm. */
export type LentReducer = (events: readonly AcpEvent[], options: CompareOptions) => SideBySide;

/** A story's functions. They cannot cross the channel, so the panel takes them from the story's window. */
export interface Loan {
  readonly extensions: readonly Extension[];
  readonly reducer: LentReducer | undefined;
}

declare global {
  var acpFoldLoan: Loan | undefined;
}

export function lend(loan: Loan | undefined): void {
  globalThis.acpFoldLoan = loan;
}

/** The loan of the story on the canvas. There is none from another origin, such as a composed Storybook's. */
export function borrow(): Loan | undefined {
  const canvas = document.querySelector<HTMLIFrameElement>("iframe[data-is-storybook=true]");
  return canvas?.contentDocument?.defaultView?.acpFoldLoan;
}
