import { scan, type OperatorFunction } from "rxjs";
import type { AcpEvent } from "../model/events.js";
import { reduce } from "../reducer/reduce.js";
import { initialState } from "../reducer/wiring.js";
import type { AcpState } from "../state/state.js";

/** An RxJS operator that gives the state after each event. */
export function foldEvents(state: AcpState = initialState()): OperatorFunction<AcpEvent, AcpState> {
  return scan(reduce, state);
}
