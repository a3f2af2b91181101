import { MIMEType } from "node:util";
import type { Response } from "undici";
import { HandoverError, messageOf } from "../core/errors.ts";
import { truncate } from "../core/words.ts";
import { routeToPage } from "./fetch-route.ts";
import { networkFault } from "./outbound/network-fault.ts";
import { proxyFor } from "./outbound/proxy-choice.ts";
import { blameProxy } from "./outbound/proxy-tunnel.ts";

export type FetchOptions = {
  /** Private `host:port`s that may be fetched. */
  allow: readonly string[];
  signal: AbortSignal;
  maxBytes?: number;
  timeoutMs?: number;
  /** For the first host only: a redirect to another gets the usual one. */
  userAgent?: string;
};

export type Fetched = {
  /** Where the redirects ended. */
  url: string;
  status: number;
  headers: Record<string, string>;
  mediaType?: string;
  charset?: string;
  body: Uint8Array;
};

const MAX_BYTES = 20_000_000;
const TIMEOUT_MS = 30_000;
const MAX_REDIRECTS = 8;

export function userAgentOf(contact?: string): string {
  return `Handover/0.1 (${contact ?? "a self-hosted studio, reading sources for its user"})`;
}

/** A GET of an address that a model chose. Any status is returned; what could not be fetched is a HandoverError. */
export async function fetchPublic(address: string, options: FetchOptions): Promise<Fetched> {
  const { timeoutMs = TIMEOUT_MS } = options;
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([options.signal, timeout]);
  try {
    let url = webAddress(address);
    const { host } = url;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const userAgent = url.host === host ? options.userAgent : undefined;
      const fetched = await fetchOnce(url, { ...options, signal, userAgent });
      const { location } = fetched.headers;
      if (!location || fetched.status < 300 || fetched.status >= 400) return fetched;
      url = webAddress(location, url);
    }
    throw unreachable(address, `it redirects more than ${MAX_REDIRECTS} times`);
  } catch (error) {
    options.signal.throwIfAborted();
    const cause = error instanceof TypeError && error.cause ? error.cause : error;
    if (cause instanceof HandoverError) throw cause;
    const fault = networkFault(error);
    if (fault) {
      const problem = `${address} could not be fetched. ${fault.problem}`;
      throw new HandoverError({ code: "network-fault", kind: "service", problem, fix: fault.fix });
    }
    const why = timeout.aborted ? `it did not answer within ${timeoutMs / 1000} seconds` : messageOf(cause);
    throw unreachable(address, why || "the connection failed");
  }
}

async function fetchOnce(url: URL, options: FetchOptions): Promise<Fetched> {
  const { allow, signal, maxBytes = MAX_BYTES, userAgent = userAgentOf() } = options;
  const { fetch } = await import("undici");
  const proxy = proxyFor(url);
  const dispatcher = await routeToPage(url, proxy, allow);
  try {
    const headers = { "user-agent": userAgent, accept: "text/html,application/pdf,text/*;q=0.9,*/*;q=0.5" };
    const response = await fetch(url, { dispatcher, signal, headers, redirect: "manual" });
    return {
      url: url.href,
      status: response.status,
      headers: Object.fromEntries(response.headers),
      ...typeOf(response),
      body: await bodyOf(response, url, maxBytes),
    };
  } catch (error) {
    throw proxy ? blameProxy(proxy, url, error) : error;
  } finally {
    await dispatcher.destroy();
  }
}

function typeOf({ headers }: Response): Pick<Fetched, "mediaType" | "charset"> {
  try {
    const { essence, params } = new MIMEType(headers.get("content-type") ?? "");
    return { mediaType: essence, charset: params.get("charset") ?? undefined };
  } catch {
    // A server need not name a type, or name it properly.
    return {};
  }
}

/** Counts as it reads, because a compressed body is larger than its header says. */
async function bodyOf({ body }: Response, url: URL, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) {
      const problem = `${url.href} is larger than ${maxBytes / 1e6} MB.`;
      throw new HandoverError({ code: "page-too-large", kind: "too-large", problem, fix: "Use a smaller source." });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function webAddress(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    url.hash = "";
    return url;
  }
  throw new HandoverError({
    code: "not-a-web-address",
    problem: `${truncate(address, 200)} is not a web address that can be fetched.`,
    fix: "Give a whole address that starts with https:// and holds no password.",
  });
}

function unreachable(address: string, why: string): HandoverError {
  const problem = `${address} could not be fetched: ${why}.`;
  return new HandoverError({ code: "page-unreachable", kind: "service", problem, fix: "Use another source." });
}
