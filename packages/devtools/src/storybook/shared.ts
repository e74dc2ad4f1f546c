import type { ReactElement, ReactNode } from "react";
import type { Player } from "./player.js";

/** Draws the story, with more in its context. Only in React is the result really a `ReactNode`. */
export type StoryFunction = (update: object) => ReactNode;

/** What the decorator and `useAcpStory` know of each other. */
interface Shared {
  /** Whether the decorator has been applied to any story. */
  isInstalled?: boolean;
  /** The player of the story on the canvas. */
  staged?: Player | undefined;
  /** Puts a React story under its player. The hook's module sets it, so that the decorator needs no React. */
  provide?: (player: Player, story: StoryFunction, update: object) => ReactElement;
}

declare global {
  var acpFoldStories: Shared | undefined;
}

// Vite's dev server loads this module twice: pre-bundled for stories, and by its path for the decorator.
export const shared: Shared = (globalThis.acpFoldStories ??= {});
