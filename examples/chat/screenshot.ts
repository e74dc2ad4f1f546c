// Retakes docs/images/chat.png. After `npm run build`: npx tsx examples/chat/screenshot.ts
import { launchChromium } from "../../scripts/chromium.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { startBridge } from "./bridge.js";

const bridge = await startBridge([...DEMO_AGENT, "--tour", "--pace", "20"], "/demo");
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(bridge.url);
  await page.getByRole("button", { name: "Inspector" }).click();
  await page.getByLabel("Message", { exact: true }).fill("Make greet friendlier.");
  await page.getByRole("button", { name: "Send" }).click();
  await page.getByRole("radio", { name: "howdy" }).check();
  await page.getByRole("button", { name: "Answer", exact: true }).click();
  await page.getByRole("region", { name: "Transitions" }).getByText("allow_once").first().waitFor();
  await page.screenshot({ path: "docs/images/chat.png" });
} finally {
  await browser.close();
  await bridge.close();
}
