import { quote } from "../../model/diagnostics.js";
import type { JsonObject } from "../../model/values.js";
import { isObject } from "../../model/json.js";
import type { Context } from "./context.js";
import type { Frame } from "./frames.js";
import { couldAnswer, isRequest, methodOfResult, otherSide, senderOf, type Side } from "./methods.js";

interface Attributed {
  readonly from: Side;
  readonly message: JsonObject;
  /** Why this may be wrong. */
  readonly doubt?: string | undefined;
}

interface OpenRequest {
  readonly from: Side;
  readonly id: unknown;
  readonly method: string;
  readonly sessionId: unknown;
}

// A log of one side alone never answers its requests, so what is remembered has to be bounded.
const MAX_OPEN_REQUESTS = 256;
const MAX_LABELS = 100;

/** Works out who sent each message of a log, and gives ids to requests and responses that lack them. */
export class Senders {
  /** Oldest first. */
  #open: OpenRequest[] = [];
  readonly #labels = new Map<string, Side | "both">();
  #suppliedIds = 0;

  attribute({ message, answers, saysRequest }: Frame, context: Context): Attributed {
    return typeof message.method === "string"
      ? this.#call(message, message.method, saysRequest || isRequest(message.method), context)
      : this.#response(message, answers, context);
  }

  #call(message: JsonObject, method: string, needsId: boolean, { label }: Context): Attributed {
    const params = isObject(message.params) ? message.params : {};
    const known = senderOf(method);
    if (known) this.#learn(label, known);
    const from = known ?? this.#sideOfLabel(label) ?? this.#guessCaller(message, params);
    const id = message.id ?? (needsId ? this.#supplyId() : undefined);
    if (id === undefined) return { from, message };

    const isReplaced = (open: OpenRequest): boolean => open.from === from && open.id === id;
    this.#open = method === "initialize" ? [] : this.#open.filter((open) => !isReplaced(open));
    this.#open.push({ from, id, method, sessionId: params.sessionId });
    if (this.#open.length > MAX_OPEN_REQUESTS) this.#open.shift();
    return { from, message: id === message.id ? message : { ...message, id } };
  }

  /** For a method that either side may send. */
  #guessCaller({ method, id }: JsonObject, params: JsonObject): Side {
    if (method === "$/cancel_request") {
      return this.#open.findLast((open) => open.id === params.requestId)?.from ?? "client";
    }
    // Extensions mostly come from agents, but nobody reuses the id of a request that is still open.
    return this.#open.some((open) => open.from === "agent" && open.id === id) ? "client" : "agent";
  }

  #response(message: JsonObject, named: string | undefined, { label, sessionId }: Context): Attributed {
    const hasId = "id" in message;
    const method = named ?? methodOfResult(message.result);
    const asker = senderOf(method);
    const labelled = this.#sideOfLabel(label);
    const side = asker ? otherSide(asker) : labelled;
    if (asker) this.#learn(label, otherSide(asker));

    let candidates = this.#open.filter(
      (open) =>
        open.from !== side && (hasId ? open.id === message.id : (method ?? open.method) === open.method),
    );
    if (hasId ? !side : !method) {
      candidates = candidates.filter(
        (open) => "error" in message || couldAnswer(open.method, message.result),
      );
    }
    if (!hasId && candidates.some((open) => open.sessionId === sessionId)) {
      candidates = candidates.filter((open) => open.sessionId === sessionId);
    }
    // Like requests are mostly answered in order, and a request made during another one first.
    const request = hasId ? candidates.at(-1) : candidates[0];
    this.#open = this.#open.filter((open) => open !== request);
    return {
      from: request ? otherSide(request.from) : (side ?? "agent"),
      message: hasId ? message : { ...message, id: request?.id ?? this.#supplyId() },
      doubt:
        request && candidates.length > 1
          ? `This response fits ${candidates.length} open requests, and was taken to answer ${quote(request.method)} with the id ${quote(request.id)}.`
          : undefined,
    };
  }

  #supplyId(): string {
    return `log-${++this.#suppliedIds}`;
  }

  #learn(label: string, side: Side): void {
    const known = this.#labels.get(label);
    if (known || this.#labels.size < MAX_LABELS)
      this.#labels.set(label, known && known !== side ? "both" : side);
  }

  /** A label counts once it has only been seen on one side, and another label only on the other. */
  #sideOfLabel(label: string): Side | undefined {
    const side = this.#labels.get(label);
    if (side === undefined || side === "both") return undefined;
    return [...this.#labels.values()].includes(otherSide(side)) ? side : undefined;
  }
}
