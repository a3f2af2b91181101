import pLimit from "p-limit";
import type { BrowserContext, Page } from "playwright-core";
import { HandoverError, type Problem } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { createLog, type Log } from "../store/log.ts";
import type { Availability } from "./availability.ts";
import { downloadedBrowserPaths, firstProgram, usualBrowserPaths } from "./browser-locations.ts";
import { type BrowserProcess, endpointOf, launchBrowser } from "./browser-process.ts";

export type Viewport = { width: number; height: number };

export type PageOptions = {
  /** All that the page may connect to. Empty for a page that is filled with `setContent`. */
  origins: string[];
  /** 1280 × 800 unless said. */
  viewport?: Viewport;
  /** True unless said. */
  javaScript?: boolean;
  /** For the whole loan, a minute unless said. Past it, the loan fails with the code `page-timeout`. */
  timeoutMs?: number;
  signal?: AbortSignal;
};

type Use<Value> = (page: Page, refused: string[]) => Promise<Value>;

export type Browser = {
  /** Looks for a browser without starting it. */
  probe(): Promise<Availability>;
  /** Lends a page with fresh storage. `refused` fills with the addresses that it asked for and was denied. */
  withPage<Value>(options: PageOptions, use: Use<Value>): Promise<Value>;
  /** Prints a self-contained document, with scripts off and no network. */
  printPdf(html: string, signal?: AbortSignal): Promise<Uint8Array>;
  /** Ends the browser. A later loan starts another. */
  close(): Promise<void>;
};

const PAGES_AT_ONCE = 4;
const PRINT_MS = 180_000;

/** One warm browser, started on first use, ended when idle and replaced after a crash. */
export function createBrowser(
  settings: Pick<Settings, "home" | "browserPath">,
  { idleMs = 30_000, log = createLog({}) } = {},
): Browser {
  const limit = pLimit(PAGES_AT_ONCE);
  let current: Promise<BrowserProcess> | null = null;
  let idle: NodeJS.Timeout | undefined;
  let loans = 0;

  async function probe(): Promise<Availability> {
    const { browserPath, home } = settings;
    const path = browserPath
      ? await firstProgram([browserPath])
      : ((await firstProgram(usualBrowserPaths(process.platform, process.env))) ??
        (await firstProgram(await downloadedBrowserPaths(home))));
    return path ? { available: true, detail: path } : { available: false, ...missing(browserPath) };
  }

  async function launch(): Promise<BrowserProcess> {
    const found = await probe();
    if (!found.available) throw new HandoverError({ ...found, code: "no-browser", kind: "setup" });
    return launchBrowser(found.detail, log);
  }

  async function running(): Promise<BrowserProcess> {
    const known = current;
    // Whoever waited for a start that failed has been told.
    const browser = await known?.catch(() => null);
    if (browser?.isAlive()) return browser;
    if (current === known || current === null) current = launch();
    return current;
  }

  async function close(): Promise<void> {
    clearTimeout(idle);
    const closing = current;
    current = null;
    // One that never started has nothing to end.
    await (await closing?.catch(() => null))?.close().catch(log.failure("The browser could not be ended"));
  }

  /** A crash is the machine's fault, so it must not read as the page's. One that went unnoticed costs nothing. */
  async function lendFromLive<Value>(options: PageOptions, use: Use<Value>, mayRetry = true): Promise<Value> {
    options.signal?.throwIfAborted();
    const browser = await running();
    let isInUse = false;
    try {
      return await lend(browser, log, options, (page, refused) => {
        isInUse = true;
        return use(page, refused);
      });
    } catch (cause) {
      if (browser.isAlive()) throw cause;
      if (mayRetry && !isInUse && current) return lendFromLive(options, use, false);
      throw crashed(cause);
    }
  }

  const withPage: Browser["withPage"] = (options, use) => {
    clearTimeout(idle);
    loans += 1;
    // A signal of its own, because Node warns of a leak when many loans listen to one.
    const signal = AbortSignal.any(options.signal ? [options.signal] : []);
    const loan = limit(() => lendFromLive({ ...options, signal }, use)).finally(() => {
      loans -= 1;
      if (loans === 0) idle = setTimeout(close, idleMs).unref();
    });
    return untilAborted(loan, signal);
  };

  const printPdf: Browser["printPdf"] = (html, signal) =>
    withPage({ origins: [], javaScript: false, timeoutMs: PRINT_MS, signal }, async (page) => {
      await page.setContent(html, { timeout: PRINT_MS });
      return page.pdf({ preferCSSPageSize: true, printBackground: true, outline: true, tagged: true });
    });

  return { probe, withPage, printPdf, close };
}

async function lend<Value>(
  browser: BrowserProcess,
  log: Log,
  { origins, viewport = { width: 1280, height: 800 }, javaScript = true, timeoutMs = 60_000, signal }: PageOptions,
  use: Use<Value>,
): Promise<Value> {
  const context = await browser.newContext(origins, {
    viewport,
    javaScriptEnabled: javaScript,
    serviceWorkers: "block",
    acceptDownloads: false,
    locale: "en-US",
  });
  const refused = recordRefusals(context, origins);
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(timedOut(timeoutMs)), timeoutMs);
  });
  try {
    return await untilAborted(Promise.race([context.newPage().then((page) => use(page, refused)), overdue]), signal);
  } finally {
    clearTimeout(timer);
    // After a crash there is nothing left to close.
    await context.close().catch((err) => browser.isAlive() && log.warn({ err }, "A page could not be closed"));
  }
}

function recordRefusals(context: BrowserContext, origins: string[]): string[] {
  const allowed = new Set(origins.map(endpointOf));
  const refused: string[] = [];
  const note = (url: string) => {
    if (/^(http|ws)s?:/.test(url) && !allowed.has(endpointOf(url)) && !refused.includes(url)) refused.push(url);
  };
  context.on("request", (request) => note(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => note(socket.url())));
  return refused;
}

function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

function missing(browserPath: string | undefined): Omit<Problem, "code"> {
  return browserPath
    ? {
        problem: `There is no browser at ${browserPath}.`,
        fix: "Set HANDOVER_BROWSER to the program file of Chrome, Edge or Chromium, or unset it.",
        fixOnPage: "In Settings, give the program file under “Chrome, Edge or Chromium”, or leave that empty.",
      }
    : {
        problem: "No Chrome, Edge or Chromium was found.",
        fix: "Install one (apt install chromium), set HANDOVER_BROWSER to its path, or download one in Settings.",
        fixOnPage: "Install one, or download one under “Programs” in Settings.",
      };
}

function crashed(cause: unknown): HandoverError {
  return new HandoverError({
    code: "browser-crashed",
    kind: "setup",
    problem: "The browser ended while it was in use.",
    fix: "Try again. If it happens again, see whether the machine is short of memory.",
    cause,
  });
}

function timedOut(timeoutMs: number): HandoverError {
  return new HandoverError({
    code: "page-timeout",
    problem: `The page was still busy after ${timeoutMs / 1000} seconds.`,
    fix: "Look for an endless loop, or a request that is never answered.",
  });
}
