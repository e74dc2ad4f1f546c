import { createStore, initialState } from "@acp-fold/core";

/** The page's only ACP state. It wakes its observables once a frame, however fast the tokens come. */
export const store = createStore(initialState(), { schedule: requestAnimationFrame });
