// The entry of the two bundles that have React inside, for pages without it.
export type { InspectorProps } from "./inspector/props.js";
export { mountInspector, type MountedInspector } from "./inspector/mountInspector.js";
