import { initialState, reduce, type AcpEvent, type AcpState } from "@acp-fold/core";
import { configureStore, createAction, type EnhancedStore, type UnknownAction } from "@reduxjs/toolkit";

export const acpEvent = createAction<AcpEvent>("acp/event");

/** A plain reducer. `createSlice` would wrap the state in drafts and freeze it, which `reduce` has no use for. */
function acp(state = initialState(), action: UnknownAction): AcpState {
  return acpEvent.match(action) ? reduce(state, action.payload) : state;
}

export function createAppStore(): EnhancedStore<{ acp: AcpState }> {
  return configureStore({ reducer: { acp } });
}
