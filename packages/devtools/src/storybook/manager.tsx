import React from "react";
import { addons, types } from "storybook/manager-api";
import { keepAddress } from "./address.js";
import { Bridge } from "./bridge.js";
import { ADDON_ID, PANEL_ID } from "./channel.js";
import { Panel } from "./Panel.js";

addons.register(ADDON_ID, (api) => {
  const bridge = new Bridge(api);
  keepAddress(api, bridge);
  addons.add(PANEL_ID, {
    type: types.PANEL,
    title: "ACP",
    paramKey: "acp",
    match: ({ viewMode }) => viewMode === "story",
    render: ({ active }) => (active ? <Panel bridge={bridge} /> : null),
  });
});
