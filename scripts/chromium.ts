import { chromium, type Browser } from "playwright-core";
import { findBrowser } from "./find-browser.js";

export function launchChromium(): Promise<Browser> {
  const executablePath = findBrowser("CHROMIUM_PATH", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
