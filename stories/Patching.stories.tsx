import type { ProtocolVersion } from "@acp-fold/core";
import type { AcpParameters } from "@acp-fold/devtools";
import type { Meta, StoryObj } from "@storybook/react-vite";
import React from "react";
import { Versions } from "./components/Versions.js";
import { ANNOUNCED, ANNOUNCEMENT, patch } from "./scenarios/patches.js";

interface Args {
  readonly about: string;
  /** The version that the panel steps through. The story shows both. */
  readonly version: ProtocolVersion;
  readonly dialect: "spec" | "t3code";
}

const UPDATES = [
  patch({ title: null }),
  patch({ rawInput: { path: "settings.json" } }),
  patch(Object.fromEntries(Object.keys(ANNOUNCED).map((field) => [field, null]))),
];

export default { title: "Patching" } satisfies Meta<Args>;

export const ClearAndReplace: StoryObj<Args> = {
  name: "Clear and replace",
  args: {
    about:
      "The same updates in each version: a null title, a new rawInput, and at last a null for every field.",
    version: 2,
    dialect: "spec",
  },
  argTypes: {
    version: { control: "inline-radio", options: [1, 2] },
    dialect: { control: "inline-radio", options: ["spec", "t3code"] },
  },
  render: ({ dialect }) => (
    <main className="page">
      <Versions
        fields={["name", "title", "kind", "status", "content", "rawInput", "meta"]}
        dialect={dialect}
      />
    </main>
  ),
  parameters: {
    acp: ({ version, dialect }: Args): AcpParameters => ({
      events: [ANNOUNCEMENT[version], ...UPDATES],
      options: { protocolVersion: version, dialect },
    }),
  },
};
