import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { HandoverError } from "../core/errors.ts";
import { redact } from "../core/redact.ts";
import type { Settings } from "../core/settings.ts";
import { truncate } from "../core/words.ts";
import { downloadedBrowsersFolder } from "./browser-locations.ts";
import { networkFixIn } from "./outbound/network-fault.ts";
import { networkVariables, proxyPasswords } from "./outbound/network-variables.ts";
import { inherited } from "./sandbox/environment.ts";

const NAME = "Chrome Headless Shell";
const INHERITED = /^(PATH|HOME|TMPDIR|TEMP|TMP|SYSTEMROOT|PLAYWRIGHT_DOWNLOAD_HOST)$/i;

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
  const { failed, all } = await execa(process.execPath, [cli, "install", "chromium-headless-shell"], {
    env: { ...inherited(INHERITED), ...networkVariables(), PLAYWRIGHT_BROWSERS_PATH: downloadedBrowsersFolder(home) },
    extendEnv: false,
    cancelSignal: signal,
    reject: false,
    all: true,
  });
  signal?.throwIfAborted();
  if (!failed) return;
  const output = redact(stripVTControlCharacters(all ?? ""), proxyPasswords());
  throw new HandoverError({
    code: "browser-download-failed",
    kind: "service",
    problem: `${NAME} could not be downloaded: ${truncate(/Error: (.*)/.exec(output)?.[1] ?? output, 300)}`,
    fix: networkFixIn(output) ?? "Check the connection and try again, or install Chrome, Edge or Chromium yourself.",
  });
}
