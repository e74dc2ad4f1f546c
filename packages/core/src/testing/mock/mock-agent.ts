import type { AcpEvent } from "../../index.js";
import { quote } from "../../model/diagnostics.js";
import { checkOptionNames } from "../../state/settings.js";
import { eventsOf } from "../frames.js";
import { framesToPlay } from "./connections.js";
import { Inbox } from "./inbox.js";
import { Playback, type JsonRpcMessage } from "./playback.js";

/** How a recording is played. */
export interface MockAgentOptions {
  /** `1` is the recorded pace, and `2` twice that. Default `Infinity`: at once. */
  readonly speed?: number | undefined;
  /** How many milliseconds to wait for each of the client's messages. Default `Infinity`. */
  readonly timeout?: number | undefined;
  /** Whether prompts must have the recorded content, and answers be the recorded ones in full. Default `false`. */
  readonly strict?: boolean | undefined;
  /** Which of the recording's connections to play, counting from 1. Default 1. */
  readonly connection?: number | undefined;
}

/** The client's end of a connection: a `Stream` for the SDK, in the recording's version. */
export interface MockAgent {
  readonly readable: ReadableStream<JsonRpcMessage>;
  readonly writable: WritableStream<unknown>;
  /** Resolves when the client has read the whole recording, and rejects with the reason if it went another way. */
  readonly done: Promise<void>;
}

/**
 * Plays the agent's side of a recording. It waits for each of the client's messages, answers with the client's own
 * request ids, and closes the stream at the end. When the client goes another way, its open requests, the stream
 * and `done` all fail with what was expected and what came.
 */
export function mockAgent(events: Iterable<AcpEvent>, options: MockAgentOptions = {}): MockAgent {
  checkOptionNames(options, ["speed", "timeout", "strict", "connection"]);
  const { speed = Infinity, timeout = Infinity, strict = false, connection = 1 } = options;
  for (const [name, value] of Object.entries({ speed, timeout, connection })) {
    if (typeof value !== "number" || !(value > 0)) {
      throw new TypeError(`The option ${name} must be a number above 0, but is ${quote(value)}.`);
    }
  }
  const inbox = new Inbox();
  const frames = framesToPlay(eventsOf(events, "mockAgent"), connection);

  let finish = (): void => {};
  let fail: (error: unknown) => void = () => {};
  const done = new Promise<void>((...settlers) => ([finish, fail] = settlers));
  // The stream tells of a failure too, so nobody has to wait for this.
  done.catch(() => {});
  const messages = new Playback(frames, inbox, { speed, timeout, strict }).play(finish);
  const next = async (): Promise<JsonRpcMessage | undefined> => {
    const taken = messages.next();
    taken.catch(fail);
    return (await taken).value;
  };

  const readable = new ReadableStream<JsonRpcMessage>(
    {
      async pull(controller) {
        const message = await next();
        if (inbox.isAbandoned) return;
        if (message) controller.enqueue(message);
        else controller.close();
      },
      // Playing on unheard tells whether the client left anything undone.
      async cancel() {
        inbox.abandon();
        while (await next().catch(() => undefined));
      },
    },
    // An error would throw away what had been read ahead, and with it the reason for the client's requests.
    { highWaterMark: 0 },
  );
  const writable = new WritableStream<unknown>({
    write: (message) => inbox.add(message),
    close: () => inbox.close(),
    abort: () => inbox.close(),
  });
  return { readable, writable, done };
}
