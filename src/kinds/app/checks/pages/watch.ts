import { setTimeout as sleep } from "node:timers/promises";
import type { Page, Request } from "playwright-core";
import { redact } from "../../../../core/redact.ts";
import type { Grants } from "../../../../core/requests.ts";
import { truncate } from "../../../../core/words.ts";
import { acrossNavigations, inPage } from "./in-page.ts";

/** A request and its end: `status` is 0 when `failure` says why there was no answer. */
export type Exchange = { url: string; type: string; status: number; mediaType: string; failure?: string };

export type Watch = {
  exchanges: Exchange[];
  errors: { message: string; stack: string }[];
  /** Console messages and uncaught errors, in order. */
  console: string[];
  /** Resolves when no request is open and the page has drawn what came of the last one. */
  settled(): Promise<void>;
};

const NEVER_ENDING = new Set(["eventsource", "websocket", "media"]);
/** A request that has been open for longer is taken for a long poll. */
const SETTLE_TIMEOUT_MS = 4000;
const MAX_ENTRIES = 500;
const MAX_SCREEN_CHARACTERS = 8000;

/** Records what a page asks for, logs and throws from now on. */
export function watchPage(page: Page): Watch {
  const open = new Map<Request, number>();
  let begun = 0;
  const watch: Watch = { exchanges: [], errors: [], console: [], settled };
  const log = (line: string) => watch.console.length < MAX_ENTRIES && watch.console.push(truncate(line, 500));

  page.on("request", (request) => {
    if (NEVER_ENDING.has(request.resourceType())) return;
    begun += 1;
    open.set(request, Date.now());
  });
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => {
    open.delete(request);
    const failure = request.failure()?.errorText ?? "failed";
    // The first is the page's own choice; the second follows an error status, which is on record.
    if (/ERR_ABORTED|ERR_HTTP_RESPONSE_CODE_FAILURE/.test(failure)) return;
    watch.exchanges.push({ url: request.url(), type: request.resourceType(), status: 0, mediaType: "", failure });
  });
  page.on("response", (response) => {
    const [request, status] = [response.request(), response.status()];
    const mediaType = response.headers()["content-type"]?.split(";")[0]?.trim().toLowerCase() ?? "";
    // A stream has no end, and nor has an error whose body the page never reads.
    if (status >= 400 || mediaType === "text/event-stream") open.delete(request);
    watch.exchanges.push({ url: response.url(), type: request.resourceType(), status, mediaType });
  });
  page.on("console", (message) => {
    const { url } = message.location();
    const about = message.text().startsWith("Failed to load resource") ? ` (${url})` : "";
    if (!about.endsWith("/favicon.ico)")) log(`${message.type()}: ${message.text()}${about}`);
  });
  page.on("pageerror", ({ name, message, stack = "" }) => {
    const error = { message: name && name !== "Error" ? `${name}: ${message}` : message, stack };
    if (log(`uncaught: ${error.message}`) || watch.errors.length === 0) watch.errors.push(error);
  });

  async function settled(): Promise<void> {
    const deadline = Date.now() + SETTLE_TIMEOUT_MS;
    const isWaiting = () => [...open.values()].some((since) => Date.now() - since < SETTLE_TIMEOUT_MS);
    for (let seen = -1; seen !== begun && Date.now() < deadline; ) {
      while (isWaiting() && Date.now() < deadline && !page.isClosed()) await sleep(10);
      seen = begun;
      await acrossNavigations(page, () => inPage(page, drawn));
    }
  }

  return watch;
}

function drawn(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/** Ports change from run to run. Without them, the same fault reads the same. */
export function withoutOrigin(text: string, origin: string): string {
  return text.replaceAll(origin, "");
}

/** The page's text and controls, as a screen reader meets them. Nothing where the page does not answer. */
export async function screenInWords(page: Page, origin: string, { secrets }: Grants): Promise<string> {
  const words = redact(withoutOrigin((await treeOf(page)) ?? "", origin), Object.values(secrets));
  return words.length > MAX_SCREEN_CHARACTERS
    ? `${truncate(words, MAX_SCREEN_CHARACTERS)}\n[The page goes on.]`
    : words;
}

function treeOf(page: Page): Promise<string | null> {
  return page.ariaSnapshot({ timeout: 3000 }).catch(() => null);
}

/** What the console said and what the page holds, for someone who cannot see it. */
export async function describePage(page: Page, watch: Watch, origin: string): Promise<string> {
  const tree = (await treeOf(page)) ?? "(the page does not answer)";
  const lines = [...new Set(watch.console)].slice(-30).join("\n");
  const sections = [
    `Address: ${page.url()}`,
    `Accessibility tree:\n${truncate(tree, 6000) || "(empty)"}`,
    `Console:\n${truncate(lines, 3000) || "(empty)"}`,
  ];
  return withoutOrigin(sections.join("\n\n"), origin);
}
