import { chromium, type Browser, type LaunchOptions } from "playwright-core";
import { findBrowser } from "./find-browser.js";

export function chromiumOptions(): LaunchOptions {
  const executablePath = findBrowser("CHROMIUM_PATH", ["chromium", "chromium-browser", "google-chrome"]);
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch(chromiumOptions());
}
