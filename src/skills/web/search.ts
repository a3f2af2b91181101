import { type Advice, HandoverError, messageOf } from "../../core/errors.ts";
import { redact } from "../../core/redact.ts";
import type { Settings } from "../../core/settings.ts";
import { truncate } from "../../core/words.ts";
import { networkFault, sendOut } from "../../host/outbound.ts";
import type { Models, SearchHit } from "../../model/models.ts";
import { BACKENDS, type Backend, MAX_HITS, orAnotherBackend, type SearchRequest } from "./backends.ts";
import { mannersFor } from "./manners.ts";

type Searcher = { settings: Settings; models: Pick<Models, "search">; signal: AbortSignal };

const TIMEOUT_MS = 12_000;

/** `origin` stands in for the service's own address. A failure is a HandoverError that names the service. */
export async function searchWeb(given: string, searcher: Searcher, origin?: string): Promise<SearchHit[]> {
  const { backend } = searcher.settings.search;
  if (backend === "none") return [];
  // Brave's limits, which are the tightest.
  const query = given.trim().split(/\s+/).slice(0, 50).join(" ").slice(0, 400);
  const hits =
    backend === "openrouter"
      ? await searcher.models.search(query)
      : await ask(BACKENDS[backend], query, searcher, origin);
  const plain = (markup: string) =>
    markup
      .replace(/<\/?(span|strong|b|em)\b[^>]*>/g, "")
      .replace(/\s+/g, " ")
      .trim();
  return hits
    .filter(({ url }, index) => /^https?:\/\/\S+$/.test(url) && hits.findIndex((hit) => hit.url === url) === index)
    .slice(0, MAX_HITS)
    .map(({ url, title, snippet }) => ({
      url,
      title: truncate(plain(title), 200),
      snippet: truncate(plain(snippet), 300),
    }));
}

async function ask(backend: Backend, query: string, { settings, signal }: Searcher, standIn?: string) {
  const request = backend.request(query, settings.search);
  const { origin } = request;
  const failure = (code: string, what: string, advice: Advice) =>
    new HandoverError({
      code,
      kind: "service",
      problem: redact(`${backend.name} ${what}`, settings.secrets),
      ...advice,
    });
  const { pacer, userAgent, perMinute, whenLimited } = mannersFor(origin, settings, standIn);
  const send = () => exchange({ ...request, origin: standIn ?? origin }, userAgent, signal);
  const answer = await pacer.send(send, { perMinute, signal }).catch((error: Error) => {
    signal.throwIfAborted();
    const fault = networkFault(error);
    if (fault) throw failure("search-unreachable", `cannot be reached. ${fault.problem}`, { fix: fault.fix });
    const why =
      error.name === "TimeoutError" ? `no answer in ${TIMEOUT_MS / 1000} seconds` : messageOf(error.cause ?? error);
    const advice = orAnotherBackend("Check the network.");
    throw failure("search-unreachable", `cannot be reached at ${origin} (${why}).`, advice);
  });
  if (!answer) throw failure("search-limited", "takes no more searches for now.", orAnotherBackend(whenLimited));
  const { status, reply } = answer;
  if ([401, 403, 422].includes(status)) throw failure("search-refused", `answered ${status}.`, backend.whenRefused);
  if (status >= 300) throw failure("search-failed", `answered ${status}.`, orAnotherBackend());
  const hits = hitsIn(reply, backend, origin);
  if (!hits) throw failure("search-refused", "answered with something other than search results.", orAnotherBackend());
  const outage = hits.length === 0 && backend.outage?.(reply);
  if (outage) throw failure("search-failed", `${outage}.`, orAnotherBackend("Try later, or enable other engines."));
  return hits;
}

async function exchange({ origin, path, headers, body }: SearchRequest, userAgent: string, stop: AbortSignal) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = AbortSignal.any([stop, timeout]);
  const response = await sendOut(origin + path, {
    headers: { accept: "application/json", "user-agent": userAgent, ...headers },
    signal,
    // A key goes only to the origin that it was saved for.
    redirect: headers ? "error" : "follow",
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const reply = await response.json().catch(() => stop.throwIfAborted());
  // Also keeps the timeout referenced: Node collects one that only `any` holds, and then it never fires.
  timeout.throwIfAborted();
  return { status: response.status, headers: Object.fromEntries(response.headers), reply };
}

function hitsIn(reply: unknown, backend: Backend, origin: string): SearchHit[] | null {
  try {
    return backend.hits(reply, origin);
  } catch {
    return null;
  }
}
