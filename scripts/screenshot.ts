// Retakes docs/images/panel.png. After `npm run build`: npx tsx scripts/screenshot.ts
import { launchChromium } from "./chromium.js";
import { serveStaticStorybook } from "./storybook.js";

const storybook = await serveStaticStorybook();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(`${storybook.url}/?path=/story/recordings--claude-v-2&acpStep=21`);
  await page.getByRole("region", { name: "Transitions" }).waitFor();
  await page.frameLocator("#storybook-preview-iframe").getByRole("article").first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: "docs/images/panel.png" });
} finally {
  await browser.close();
  await storybook.stop();
}
