import type { Page } from "playwright-core";
import { HandoverError, messageOf } from "../../../../core/errors.ts";
import type { CheckTools } from "../../../../evidence/check.ts";
import type { Viewport } from "../../../../host/browser.ts";
import { inPage, keepCanvasesReadable } from "./in-page.ts";
import { filesLinkedFrom } from "./links.ts";
import { isStandIn } from "./placeholders.ts";
import { trackTimers } from "./timers.ts";
import { DESKTOP, type View, viewOf, waitUntilSettled } from "./view.ts";
import { screenInWords, type Watch, watchPage } from "./watch.ts";

export type BrowserTools = Pick<CheckTools, "host" | "grants" | "signal">;

/** A page to open, and the link that led to it. */
export type Address = { url: string; from?: { url: string; text: string } };

/** One page at one size. */
export type Visit = Address &
  Pick<Watch, "exchanges" | "errors"> & {
    viewport: Viewport;
    refused: string[];
    /** Null when there was no page to see: an error status, a download, a redirect to another site. */
    view: View | null;
    /** What the page says. It is read once, at the desktop size. */
    words?: string;
    /** Why the browser had to give up on it. */
    stuck?: string;
  };

const VISIT_MS = 30_000;
const LOAD_MS = 10_000;

/** A site's own origins, which include its https and www forms. */
export function ownOrigins(url: string): string[] {
  const { origin, hostname, port } = new URL(url);
  if (port || !/\.[a-z]+$/i.test(hostname)) return [origin];
  const bare = hostname.replace(/^www\./, "");
  return [...new Set([origin, `https://${bare}`, `https://www.${bare}`])];
}

/** Those, and the hosts that the user has granted. A placeholder service is never among them. */
export function reachableOrigins(url: string, { grants }: BrowserTools): string[] {
  const granted = grants.hosts.map((host) => (host.includes("://") ? host : `https://${host}`));
  return [...ownOrigins(url), ...granted.filter((origin) => URL.canParse(origin) && !isStandIn(origin))];
}

/** Opens a page in a fresh context, as a first-time visitor would. */
export async function visit(address: Address, viewport: Viewport, start: string, tools: BrowserTools): Promise<Visit> {
  const seen: Visit = { ...address, viewport, exchanges: [], errors: [], refused: [], view: null };
  const loan = { origins: reachableOrigins(start, tools), viewport, timeoutMs: VISIT_MS, signal: tools.signal };
  try {
    await tools.host.browser.withPage(loan, async (page, refused) => {
      const watch = watchPage(page);
      Object.assign(seen, { exchanges: watch.exchanges, errors: watch.errors, refused });
      if (!(await open(page, address.url))) return;
      await waitUntilSettled(page, watch);
      // A script may have sent the visitor on to another site.
      if (!page.url().startsWith("http")) return;
      seen.view = await viewOf(page, watch);
      await inPage(page, askFor, filesLinkedFrom(seen.view.content, ownOrigins(start)));
      if (viewport === DESKTOP) seen.words = await screenInWords(page, new URL(address.url).origin, tools.grants);
    });
  } catch (error) {
    tools.signal.throwIfAborted();
    if (error instanceof HandoverError && error.kind === "setup") throw error;
    seen.stuck = firstLineOf(error);
  }
  return seen;
}

/** False when no HTML came back. The watch has then recorded what did. */
export async function open(page: Page, url: string): Promise<boolean> {
  await Promise.all([trackTimers(page), keepCanvasesReadable(page)]);
  const response = await page.goto(url, { waitUntil: "commit", timeout: 0 }).catch((error: unknown) => {
    if (/net::ERR_|Download is starting/.test(messageOf(error))) return null;
    throw error;
  });
  if (!response?.ok() || !/html/.test(response.headers()["content-type"] ?? "html")) return false;
  await page.waitForLoadState("domcontentloaded", { timeout: 0 });
  // One slow picture must not keep the rest from being judged.
  await page.waitForLoadState("load", { timeout: LOAD_MS }).catch(() => {});
  return true;
}

/** Playwright's message, without the name of its method and its call log. */
export function firstLineOf(error: unknown): string {
  return (messageOf(error).split("\n")[0] ?? "").replace(/^\w+\.\w+: (Error: )?/, "");
}

async function askFor(files: string[]): Promise<void> {
  await Promise.allSettled(files.map(async (file) => (await fetch(file)).body?.cancel()));
}
