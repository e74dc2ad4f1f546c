import { addons } from "storybook/manager-api";

addons.setConfig({
  selectedPanel: "acp-fold/panel",
  navSize: 230,
  bottomPanelHeight: Math.round(innerHeight * 0.55),
  rightPanelWidth: 520,
  layoutCustomisations: {
    // These stories are an inspector themselves, and need the room.
    showPanel: ({ storyId }) => (storyId?.startsWith("inspector--") ? false : undefined),
  },
});
