import {
  animationFrameScheduler,
  asyncScheduler,
  BehaviorSubject,
  scheduled,
  subscribeOn,
  Subscription,
  type Observable,
} from "rxjs";
import { SET_CURRENT_STORY } from "storybook/internal/core-events";
import type { API } from "storybook/manager-api";
import type { OpenedFile } from "../inspector/hooks/useLogDrop.js";
import { eventsOf, openLog, optionsForAnother, type Log } from "../inspector/log/log.js";
import { AT_END, type Position } from "../inspector/log/position.js";
import {
  CUE,
  joinLog,
  LOG_PART,
  OFFER,
  postOpenedPart,
  splitLog,
  type Cue,
  type Offer,
  type SentLog,
} from "./channel.js";
import { borrow, type Loan } from "./loan.js";

export interface PanelState {
  readonly storyId?: string | undefined;
  /** That of the story's last offer. Until the first, `position` is for whichever log comes. */
  readonly digest?: Offer["digest"];
  /** How much of the story's log has crossed the channel, while it is crossing. */
  readonly arriving?: number | undefined;
  readonly story?: SentLog | undefined;
  readonly loan?: Loan | undefined;
  readonly fileName?: string | undefined;
  readonly log?: Log | undefined;
  /** `null` until the user moves. */
  readonly position: Position | null;
}

/** Keeps the panel and the story in step. It outlives the panel, which is unmounted behind another tab. */
export class Bridge {
  readonly #api: API;
  readonly #state = new BehaviorSubject<PanelState>({ position: null });
  #opening = Subscription.EMPTY;
  #sharing = Subscription.EMPTY;

  readonly state$: Observable<PanelState> = this.#state;

  constructor(api: API) {
    this.#api = api;
    api.on(SET_CURRENT_STORY, ({ storyId }: { storyId?: string }) => this.#enter(storyId));
    api.on(OFFER, (offer: Offer) => this.#consider(offer));
    api.on(
      LOG_PART,
      joinLog((progress, story) => this.#receive(progress, story)),
    );
  }

  get storyId(): string | undefined {
    return this.#state.value.storyId;
  }

  /** The position that a link can reproduce. It cannot bring an opened file along. */
  get linkedPosition(): Position | null {
    const { fileName, position } = this.#state.value;
    return fileName === undefined ? position : null;
  }

  /** Goes where a link or the browser's history leads. Without a `storyId`, that is whichever story comes. */
  arrive(storyId: string | undefined, position: Position | null): void {
    if (storyId === undefined || storyId !== this.storyId) this.#begin({ storyId, position });
    else if (this.#state.value.fileName === undefined) this.move(this.#state.value.log, position);
  }

  move(log: Log | undefined, position: Position | null): void {
    // A playback goes on for a frame or two after its log has gone.
    if (log?.history !== this.#state.value.log?.history) return;
    this.#set({ position });
    this.#cue();
  }

  open({ name, text }: OpenedFile): void {
    this.#set({ fileName: name, position: AT_END });
    this.#load(openLog(text, optionsForAnother(this.#state.value.story?.options ?? {})), () =>
      this.#shareFile(),
    );
  }

  close(): void {
    const { storyId, digest, story, loan } = this.#state.value;
    this.#begin({ storyId, digest, story, loan, position: null });
    if (story) this.#showStory(story);
  }

  #begin(state: PanelState): void {
    this.#opening.unsubscribe();
    this.#sharing.unsubscribe();
    this.#state.next(state);
  }

  #enter(storyId: string | undefined): void {
    if (storyId === undefined || storyId === this.storyId) return;
    if (this.storyId === undefined) this.#set({ storyId });
    else this.#begin({ storyId, position: null });
  }

  #consider({ storyId, digest }: Offer): void {
    if (this.storyId === undefined) this.#enter(this.#api.getUrlState().storyId);
    const before = this.#state.value;
    if (storyId !== before.storyId) return;
    const arriving = digest === null ? undefined : 0;
    if (before.fileName !== undefined) this.#set({ digest, story: undefined, loan: undefined });
    else if (before.digest === undefined || before.digest === digest) this.#set({ digest });
    else this.#begin({ storyId, digest, arriving, position: null });
  }

  #receive(progress: number, sent: SentLog): void {
    if (sent.storyId !== this.storyId) return;
    if (progress < 1) return this.#set({ arriving: progress });
    const loan = sent.lends ? borrow() : undefined;
    const story = loan?.extensions.length
      ? { ...sent, options: { ...sent.options, extensions: loan.extensions } }
      : sent;
    this.#set({ story, loan, arriving: undefined });
    if (this.#state.value.fileName === undefined) this.#showStory(story);
    else this.#shareFile();
  }

  #showStory(story: SentLog): void {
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
    const { storyId, digest, position, fileName } = this.#state.value;
    if (storyId === undefined || digest === undefined) return;
    const cue: Cue = { storyId, digest, position, opened: fileName !== undefined };
    this.#api.emit(CUE, cue);
  }

  #set(changes: Partial<PanelState>): void {
    this.#state.next({ ...this.#state.value, ...changes });
  }
}
