import { launch, type Browser } from "puppeteer-core";
import { findBrowser } from "./find-browser.js";

/** Puppeteer drives it, over WebDriver BiDi. Playwright sends commands that Firefox ESR does not have. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX_PATH", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1440, height: 900 },
    timeout: 120_000,
  });
}
