import React, { useContext, useState, type ReactElement } from "react";
import { MAIN_TABS, MORE_TABS, ReducerTab, useInspection, type Tab } from "../inspection.js";
import { Boundary } from "../parts/Boundary.js";
import { Menu } from "../parts/Menu.js";
import { Progress } from "../parts/Progress.js";
import { CompareView, type Sides } from "./compare/CompareView.js";
import { ConnectionView } from "./ConnectionView.js";
import { ConversationView } from "./conversation/ConversationView.js";
import { DiagnosticsView } from "./DiagnosticsView.js";
import { ExtensionsView } from "./ExtensionsView.js";
import { MatrixView } from "./matrix/MatrixView.js";
import { StateView } from "./state/StateView.js";
import { StepView } from "./step/StepView.js";
import { WaterfallView } from "./waterfall/WaterfallView.js";

export function ViewTabs(): ReactElement {
  const { log, seq, tab, showTab, refolding, diagnostics, findings } = useInspection();
  const [sides, setSides] = useState<Sides>();
  const troubles = diagnostics.length + (findings?.length ?? 0) + log.problems.length;
  const reducer = useContext(ReducerTab);
  const more: readonly Tab[] = reducer ? [...MORE_TABS, "Reducer"] : MORE_TABS;
  const views: Record<Tab, ReactElement | undefined> = {
    Step: <StepView />,
    Fields: <MatrixView />,
    State: <StateView />,
    Waterfall: <WaterfallView />,
    Compare: <CompareView sides={sides} onChange={setSides} />,
    Diagnostics: <DiagnosticsView />,
    Conversation: <ConversationView />,
    Connection: <ConnectionView />,
    Extensions: <ExtensionsView />,
    Reducer: reducer,
  };

  // The arrow keys step through the log here as everywhere, so each tab is a stop for the Tab key.
  return (
    <div className="acp-views">
      <div className="acp-tabbar">
        <div role="tablist" aria-label="Views">
          {MAIN_TABS.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => showTab(name)}
            >
              {name}
              {name === "Diagnostics" && troubles > 0 && <span className="acp-count">{troubles}</span>}
            </button>
          ))}
        </div>
        <div className="acp-more" data-selected={more.includes(tab) || undefined}>
          <Menu label={more.includes(tab) ? tab : "More"}>
            {more.map((name) => (
              <button key={name} type="button" aria-current={name === tab} onClick={() => showTab(name)}>
                {name}
              </button>
            ))}
          </Menu>
        </div>
      </div>
      <div className="acp-view" role="tabpanel" aria-label={tab}>
        <Boundary attempt={`${tab} ${seq}`}>
          {refolding < 1 ? <Progress label="Folding again" value={refolding} /> : views[tab]}
        </Boundary>
      </div>
    </div>
  );
}
