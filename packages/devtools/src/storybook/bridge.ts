import {
  animationFrameScheduler,
  asyncScheduler,
  BehaviorSubject,
  debounceTime,
  filter,
  map,
  scheduled,
  subscribeOn,
  Subscription,
  type Observable,
} from "rxjs";
import { SET_CURRENT_STORY } from "storybook/internal/core-events";
import type { API } from "storybook/manager-api";
import type { OpenedFile } from "../inspector/hooks/useLogDrop.js";
import { eventsOf, openLog, type Log } from "../inspector/log/log.js";
import { AT_END, type Position } from "../inspector/log/position.js";
import { CUE, joinLog, postOpenedPart, splitLog, STORY_LOG, type Cue, type SentLog } from "./channel.js";
import { readPosition, writePosition } from "./url.js";

export interface PanelState {
  readonly storyId?: string | undefined;
  /** How much of the story's log has crossed the channel, while it is crossing. */
  readonly arriving?: number | undefined;
  readonly story?: SentLog | undefined;
  readonly fileName?: string | undefined;
  readonly log?: Log | undefined;
  /** `null` until the user moves. */
  readonly position: Position | null;
}

// Browsers refuse a page that rewrites its URL on every frame of a playback.
const URL_DELAY_MS = 150;

/** Keeps the panel, the story and the URL in step. It outlives the panel, which is unmounted behind another tab. */
export class Bridge {
  readonly #api: API;
  readonly #state = new BehaviorSubject<PanelState>({ position: readPosition(location.search) });
  #opening = Subscription.EMPTY;
  #sharing = Subscription.EMPTY;

  readonly state$: Observable<PanelState> = this.#state;

  constructor(api: API) {
    this.#api = api;
    api.on(SET_CURRENT_STORY, ({ storyId }: { storyId?: string }) => this.#enter(storyId));
    api.on(
      STORY_LOG,
      joinLog((progress, story) => (story ? this.#receive(story) : this.#set({ arriving: progress }))),
    );
    this.#state
      .pipe(
        // A link cannot bring an opened file along.
        map(({ fileName, position }) => (fileName === undefined ? position : null)),
        debounceTime(URL_DELAY_MS),
        filter((position) => JSON.stringify(position) !== JSON.stringify(readPosition(location.search))),
      )
      .subscribe((position) => api.applyQueryParams(writePosition(position), { replace: true }));
  }

  move(position: Position): void {
    this.#set({ position });
    this.#cue();
  }

  open({ name, text }: OpenedFile): void {
    this.#set({ fileName: name, position: AT_END });
    this.#load(openLog(text, this.#state.value.story?.options ?? {}), () => this.#shareFile());
  }

  close(): void {
    const { story } = this.#state.value;
    this.#opening.unsubscribe();
    this.#set({ fileName: undefined, log: undefined, position: null });
    if (story) this.#receive(story);
  }

  #enter(storyId: string | undefined): void {
    const previous = this.#state.value.storyId;
    if (storyId === undefined || storyId === previous) return;
    if (previous === undefined) return this.#set({ storyId });
    this.#opening.unsubscribe();
    this.#state.next({ storyId, position: null });
  }

  #receive(story: SentLog): void {
    this.#enter(this.#api.getUrlState().storyId);
    // A docs page renders several stories at once.
    if (story.storyId !== this.#state.value.storyId) return this.#set({ arriving: undefined });
    this.#set({ story, arriving: undefined });
    if (this.#state.value.fileName !== undefined) return this.#shareFile();
    this.#cue();
    this.#load(openLog(story, story.options));
  }

  #load(opening: Observable<Log>, complete?: () => void): void {
    this.#opening.unsubscribe();
    this.#opening = opening.subscribe({ next: (log) => this.#set({ log }), complete });
  }

  #shareFile(): void {
    const { log, story } = this.#state.value;
    if (!story || log?.progress !== 1) return;
    const file: SentLog = {
      ...story,
      at: null,
      events: eventsOf(log.history, log.last),
      lines: [],
      problems: [],
    };
    // The panel paints first, and stays in use while the parts cross one by one.
    this.#sharing.unsubscribe();
    this.#sharing = scheduled(splitLog(file), asyncScheduler)
      .pipe(subscribeOn(animationFrameScheduler))
      .subscribe({ next: postOpenedPart, complete: () => this.#cue() });
  }

  #cue(): void {
    const { storyId, position, fileName } = this.#state.value;
    if (storyId === undefined) return;
    const cue: Cue = { storyId, position, opened: fileName !== undefined };
    this.#api.emit(CUE, cue);
  }

  #set(changes: Partial<PanelState>): void {
    this.#state.next({ ...this.#state.value, ...changes });
  }
}
