export { Inspector } from "./inspector/Inspector.js";
export type { InspectorProps } from "./inspector/props.js";
export { mountInspector, type MountedInspector } from "./inspector/mountInspector.js";
export { useAcpStory, type AcpParameters, type AcpStory } from "./storybook/story.js";
