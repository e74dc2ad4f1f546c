import {
  FORCE_RE_RENDER,
  FORCE_REMOUNT,
  SET_CURRENT_STORY,
  STORY_THREW_EXCEPTION,
} from "storybook/internal/core-events";
import { addons } from "storybook/preview-api";
import { optionsForAnother } from "../inspector/log/log.js";
import {
  CUE,
  digestOf,
  joinLog,
  LOG_PART,
  OFFER,
  onOpenedPart,
  splitLog,
  type Cue,
  type Offer,
  type SentLog,
} from "./channel.js";
import type { Player } from "./player.js";
import { shared } from "./shared.js";
import { readPosition } from "./url.js";

interface Staged {
  readonly storyId: string;
  readonly player: Player;
  readonly log: SentLog | undefined;
}

/** The preview's end of the bridge: offers the canvas's log to the panel, and follows the panel's cues. */
export class Stage {
  #staged: Staged | undefined;
  #digest: number | null = null;
  #cue: Cue | undefined;
  #opened: SentLog | undefined;
  #hasThrown = false;

  /** Takes the story that is rendering, and its log if it has one. */
  present(storyId: string, player: Player, log: SentLog | undefined): void {
    const isFirst = this.#staged === undefined;
    if (isFirst) this.#listen();
    this.#staged = { storyId, player, log };
    shared.staged = log && player;
    this.#offer(this.#staged);
    if (isFirst) this.#cue = cueInUrl({ storyId, digest: this.#digest });
    this.#show(this.#staged);
  }

  #listen(): void {
    const channel = addons.getChannel();
    channel.on(CUE, (cue: Cue) => this.#follow(cue));
    channel.on(STORY_THREW_EXCEPTION, () => (this.#hasThrown = true));
    channel.on(SET_CURRENT_STORY, ({ storyId }: { storyId?: string }) => {
      const staged = this.#staged;
      const isBack = staged !== undefined && storyId === staged.storyId;
      this.#cue = this.#opened = undefined;
      this.#hasThrown &&= isBack;
      shared.staged = isBack && staged.log ? staged.player : undefined;
      // Storybook does not render a story again that was left and chosen before the next had loaded.
      if (isBack) this.#offer(staged);
    });
    onOpenedPart(
      joinLog((progress, log) => {
        if (progress === 1)
          this.#opened = { ...log, options: optionsForAnother(this.#staged?.log?.options ?? log.options) };
      }),
    );
  }

  #offer({ storyId, log }: Staged): void {
    const parts = log ? [...splitLog(log)] : [];
    this.#digest = log ? digestOf(parts) : null;
    const offer: Offer = { storyId, digest: this.#digest };
    const channel = addons.getChannel();
    channel.emit(OFFER, offer);
    for (const part of parts) channel.emit(LOG_PART, part);
  }

  #follow(cue: Cue): void {
    this.#cue = cue;
    const staged = this.#staged;
    if (!staged || !this.#show(staged)) return;
    if (this.#hasThrown) {
      // Storybook has put its error in the story's place, and only a new mount takes that away.
      this.#hasThrown = false;
      addons.getChannel().emit(FORCE_REMOUNT, { storyId: staged.storyId });
    } else if (staged.player.isReadInRender) addons.getChannel().emit(FORCE_RE_RENDER);
  }

  #show({ storyId, player, log }: Staged): boolean {
    if (!log) return false;
    const cue = this.#cue?.storyId === storyId ? this.#cue : undefined;
    if (cue?.opened && this.#opened) return player.show(this.#opened, cue.position);
    return player.show(log, cue?.digest === this.#digest ? cue.position : null);
  }
}

// A story that is opened without the manager has no panel to cue it. A test may render one without a page.
function cueInUrl(offer: Offer): Cue {
  const search = globalThis.location?.search ?? "";
  const isLinked = new URLSearchParams(search).get("id") === offer.storyId;
  return { ...offer, position: isLinked ? readPosition(search) : null, opened: false };
}
