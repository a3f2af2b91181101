import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { HandoverError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { truncate } from "../core/words.ts";
import { downloadedBrowsersFolder } from "./browser-locations.ts";

const NAME = "Chrome Headless Shell";
const INHERITED =
  /^(PATH|HOME|TMPDIR|TEMP|TMP|SYSTEMROOT|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|PLAYWRIGHT_DOWNLOAD_HOST)$/i;

/** The size is a round figure, so that making the offer contacts no one. It varies a little by system and release. */
export function browserOffer(): { name: string; bytes: number } {
  return { name: NAME, bytes: 120e6 };
}

/** Has Playwright fetch the browser that it was released with, into the data folder. */
export async function downloadBrowser(
  { home }: Pick<Settings, "home">,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const cli = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const { failed, all } = await execa(process.execPath, [cli, "install", "chromium-headless-shell"], {
    env: { ...Object.fromEntries(inherited), PLAYWRIGHT_BROWSERS_PATH: downloadedBrowsersFolder(home) },
    extendEnv: false,
    cancelSignal: signal,
    reject: false,
    all: true,
  });
  signal?.throwIfAborted();
  if (!failed) return;
  const output = stripVTControlCharacters(all ?? "");
  throw new HandoverError({
    code: "browser-download-failed",
    kind: "service",
    problem: `${NAME} could not be downloaded: ${truncate(/Error: (.*)/.exec(output)?.[1] ?? output, 300)}`,
    fix: "Check the connection and try again, or install Chrome, Edge or Chromium yourself.",
  });
}
