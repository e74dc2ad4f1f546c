import { createRoot } from "react-dom/client";
import { connect } from "./acp.js";
import { App } from "./App.js";

createRoot(document.body.appendChild(document.createElement("div"))).render(<App />);
void connect();
