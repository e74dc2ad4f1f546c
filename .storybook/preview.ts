import type { Preview } from "@storybook/react-vite";
import "../stories/components/cards.css";

const preview: Preview = {
  parameters: {
    layout: "fullscreen",
    options: {
      storySort: { order: ["Recordings", "More agents", "Patching", "Tasks", "Your code", "Inspector"] },
    },
  },
};

export default preview;
