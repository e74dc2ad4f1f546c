import { createContext, createElement, useContext, useSyncExternalStore } from "react";
import type { Player } from "./player.js";
import { shared } from "./shared.js";
import type { AcpStory } from "./story.js";

const NO_LOG = "useAcpStory found no ACP log. Give the story parameters: { acp: { events } }.";
const NO_ADDON = `useAcpStory needs the addon's preview, which is not loaded. List "@acp-fold/devtools" under addons in .storybook/main.
CSF factories and portable stories do not read that list. For those, import * as acp from "@acp-fold/devtools/preview", and pass it:
  definePreview({ addons: [acp] })
  setProjectAnnotations([acp])`;

const PlayerContext = createContext<Player | undefined>(undefined);

shared.provide = (player, story, update) =>
  createElement(PlayerContext.Provider, { value: player }, createElement(story, update));

/** The state at the panel's step, for a React story with `parameters.acp` or any component inside it. */
export function useAcpStory(): AcpStory {
  // A lazy component may load this module after its story was decorated.
  const player = useContext(PlayerContext) ?? shared.staged;
  if (!player) throw new Error(shared.isInstalled ? NO_LOG : NO_ADDON);
  return useSyncExternalStore(player.subscribe, player.getStep, player.getStep);
}
