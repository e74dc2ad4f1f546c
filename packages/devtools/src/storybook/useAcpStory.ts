import { createContext, createElement, useContext, useSyncExternalStore } from "react";
import type { Player } from "./player.js";
import { shared } from "./shared.js";
import type { AcpStory } from "./story.js";

const PlayerContext = createContext<Player | undefined>(undefined);

shared.provide = (player, story, update) =>
  createElement(PlayerContext.Provider, { value: player }, createElement(story, update));

/** The state at the panel's step, for a React story with `parameters.acp` or any component inside it. */
export function useAcpStory(): AcpStory {
  // A lazy component may load this module after its story was decorated.
  const player = useContext(PlayerContext) ?? shared.staged;
  if (!player) {
    throw new Error(
      'useAcpStory found no ACP log. Give the story parameters: { acp: { events } }, and list "@acp-fold/devtools" under addons in .storybook/main.',
    );
  }
  return useSyncExternalStore(player.subscribe, player.getStep, player.getStep);
}
