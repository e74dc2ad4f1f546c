import type { Preview } from "@storybook/react-vite";
import React from "react";
import "../stories/components/cards.css";

const preview: Preview = {
  // A story's `about` says in a line what to look for.
  decorators: (Story, { args: { about } }) => (
    <>
      {typeof about === "string" && <p className="about">{about}</p>}
      <Story />
    </>
  ),
  parameters: {
    layout: "fullscreen",
    options: {
      storySort: {
        order: ["Start here", "Patching", "Tasks", "Recordings", "More agents", "Your code", "Inspector"],
      },
    },
  },
};

export default preview;
