interface Streamed {
  readonly text: string;
  readonly anonymous: string;
  /** Its start, kept apart because reading it from a text that grows would copy that each time. */
  readonly head: string;
}

const HEAD_CHARS = 32;

/** What each streamed text had become at each chunk. An agent that sends it again whole must still be seen to repeat it. */
export class Streams {
  readonly #byStream = new WeakMap<object, Streamed>();
  #sinceCall = new WeakMap<object, Streamed>();
  readonly #byStart = new Map<string, Streamed>();

  /** One id may serve a whole turn, whose replay has a message between each two calls. */
  noteCall(): void {
    this.#sinceCall = new WeakMap();
  }

  append(stream: object, text: string, anonymous: string): void {
    for (const known of [this.#byStream, this.#sinceCall]) {
      const before = known.get(stream);
      const after = {
        text: (before?.text ?? "") + text,
        anonymous: (before?.anonymous ?? "") + anonymous,
        head: ((before?.head ?? "") + text.slice(0, HEAD_CHARS)).slice(0, HEAD_CHARS),
      };
      known.set(stream, after);
      if (before) this.#byStart.set(keyOf(after), after);
    }
  }

  copyOf(text: string): string | undefined {
    const found = this.#byStart.get(keyOf({ text, head: text.slice(0, HEAD_CHARS) }));
    return found?.text === text ? found.anonymous : undefined;
  }
}

function keyOf({ text, head }: Pick<Streamed, "text" | "head">): string {
  return `${text.length} ${head}`;
}
