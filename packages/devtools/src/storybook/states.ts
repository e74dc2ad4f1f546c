import { fold, initialState, type AcpEvent, type AcpState, type Options } from "@acp-fold/core";

const STRIDE = 128;

/**
 * Gives the state after any event of a log. The story shares its thread with the panel, and needs no
 * transitions, so this keeps none and folds only as far as it is asked to.
 */
export function statesOf(events: readonly AcpEvent[], options: Options): (seq: number) => AcpState {
  let furthest = initialState(options);
  const checkpoints = [furthest];
  return (seq) => {
    const index = Math.floor((seq + 1) / STRIDE);
    for (let next = checkpoints.length; next <= index; next++) {
      furthest = fold(events.slice((next - 1) * STRIDE, next * STRIDE), furthest);
      checkpoints.push(furthest);
    }
    return fold(events.slice(index * STRIDE, seq + 1), checkpoints[index]);
  };
}
