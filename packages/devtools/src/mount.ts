// The entry of the two bundles that have React inside, for pages without it.
export type { InspectorProps, Theme } from "./inspector/props.js";
export { mountInspector, type MountedInspector } from "./inspector/mountInspector.js";

// A page with only a script tag has no other way to get a store, and to feed it.
export { createStore, defineExtension, initialState, tap } from "@acp-fold/core";
export { createRecorder, parseExactly } from "@acp-fold/core/recording";
