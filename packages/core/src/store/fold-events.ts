import { scan, type OperatorFunction } from "rxjs";
import type { AcpEvent } from "../model/events.js";
import { reduce } from "../reducer/reduce.js";
import { checkState } from "../state/settings.js";
import type { AcpState } from "../state/state.js";

export function foldEvents(state: AcpState): OperatorFunction<AcpEvent, AcpState> {
  checkState(state, "foldEvents");
  return scan(reduce, state);
}
