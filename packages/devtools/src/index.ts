export { Inspector } from "./inspector/Inspector.js";
export type { InspectorProps, LogSource, Theme } from "./inspector/props.js";
export { mountInspector, type MountedInspector } from "./inspector/mountInspector.js";
export type { AcpParameters, AcpStory, AcpStoryContext } from "./storybook/story.js";
export { useAcpStory } from "./storybook/useAcpStory.js";
