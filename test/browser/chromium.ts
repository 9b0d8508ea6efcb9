import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell comes first, since it builds no browser window around each page. */
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const quiet = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const desktop = { viewport: { width: 1180, height: 800 } };
export const phone = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };

export function launchChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM_PATH || onPath;
  if (!executablePath) throw new Error('No Chromium on PATH. Install it, or set CHROMIUM_PATH to its program.');
  return chromium.launch({ executablePath, args: quiet });
}
