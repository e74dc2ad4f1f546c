import { scan, type OperatorFunction } from "rxjs";
import type { AcpEvent } from "../model/events.js";
import { reduce } from "../reducer/reduce.js";
import { initialState, type AcpState } from "../state/state.js";

/** An RxJS operator that gives the state after each event. */
export function foldEvents(state: AcpState = initialState()): OperatorFunction<AcpEvent, AcpState> {
  return scan(reduce, state);
}
