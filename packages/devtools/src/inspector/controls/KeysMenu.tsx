import React, { Fragment, type ReactElement } from "react";
import { Menu } from "../parts/Menu.js";
import { SHORTCUTS } from "../shortcuts.js";

const LIST_KEYS = [
  { label: "↑ ↓", does: "Previous or next row, in a list" },
  { label: "Enter", does: "Unfold or fold a run of chunks" },
];

export function KeysMenu(): ReactElement {
  return (
    <Menu label="Keys">
      <dl className="acp-keys">
        {[...SHORTCUTS, ...LIST_KEYS].map(({ label, does }) => (
          <Fragment key={label}>
            <dt>
              <kbd>{label}</kbd>
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Menu>
  );
}
