import { z } from "zod";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { redact } from "../../core/redact.ts";
import type { Settings } from "../../core/settings.ts";
import { truncate } from "../../core/words.ts";
import { USER_AGENT } from "../../host/fetch.ts";
import type { Models, SearchHit } from "../../model/models.ts";

type Search = Settings["search"];
type Searcher = { settings: Settings; models: Pick<Models, "search">; signal: AbortSignal };

type Backend = {
  name: string;
  request(query: string, search: Search): { origin: string; path: string; headers?: object; body?: object };
  hits(reply: unknown, origin: string): SearchHit[];
  /** What to do when it answers 401, 403 or 422. */
  whenRefused: string;
};

const MAX_HITS = 8;
const TIMEOUT_MS = 12_000;
const OTHER_BACKEND = "Choose another search back end in Settings or with HANDOVER_SEARCH.";

const text = z.string().catch("");
const Results = z.object({ results: z.array(z.object({ url: text, title: text, content: text })) });
const resultsOf = (reply: unknown) =>
  Results.parse(reply).results.map(({ content, ...hit }) => ({ ...hit, snippet: content }));

const Brave = z.object({
  web: z.object({ results: z.array(z.object({ url: text, title: text, description: text })) }).optional(),
});
const Wikipedia = z.object({ query: z.object({ search: z.array(z.object({ title: text, snippet: text })) }) });

const BACKENDS: Record<Exclude<Search["backend"], "openrouter" | "none">, Backend> = {
  brave: {
    name: "Brave Search",
    request: (q, { apiKey }) => ({
      origin: "https://api.search.brave.com",
      path: `/res/v1/web/search?${new URLSearchParams({ q, count: `${MAX_HITS}`, text_decorations: "false" })}`,
      headers: { "x-subscription-token": apiKey ?? "" },
    }),
    hits: (reply) =>
      (Brave.parse(reply).web?.results ?? []).map(({ description, ...hit }) => ({ ...hit, snippet: description })),
    whenRefused: "Put a valid key in Settings or BRAVE_API_KEY.",
  },
  tavily: {
    name: "Tavily",
    request: (query, { apiKey }) => ({
      origin: "https://api.tavily.com",
      path: "/search",
      headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
      body: { query, max_results: MAX_HITS },
    }),
    hits: resultsOf,
    whenRefused: "Put a valid key in Settings or TAVILY_API_KEY.",
  },
  searxng: {
    name: "SearXNG",
    request: (q, { url = "" }) => ({
      origin: url.replace(/(\/search)?\/*$/, ""),
      path: `/search?${new URLSearchParams({ q, format: "json" })}`,
    }),
    hits: resultsOf,
    whenRefused: "Add json to search.formats in its settings.yml.",
  },
  wikipedia: {
    name: "Wikipedia",
    request: (query) => {
      // It wants every word on the page, which a long query seldom finds.
      const words = query.split(" ");
      const srsearch = truncate(words.length > 4 ? words.join(" OR ") : query, 300);
      const parameters = { action: "query", list: "search", format: "json", srlimit: `${MAX_HITS}`, srsearch };
      return {
        origin: `https://${wikipediaFor(query)}.wikipedia.org`,
        path: `/w/api.php?${new URLSearchParams(parameters)}`,
      };
    },
    hits: (reply, origin) =>
      Wikipedia.parse(reply).query.search.map((hit) => ({
        ...hit,
        url: `${origin}/wiki/${encodeURI(hit.title.replaceAll(" ", "_")).replaceAll("?", "%3F")}`,
      })),
    whenRefused: OTHER_BACKEND,
  },
};

const LANGUAGE_OF_SCRIPT = {
  Hiragana: "ja",
  Katakana: "ja",
  Hangul: "ko",
  Han: "zh",
  Thai: "th",
  Arabic: "ar",
  Cyrillic: "ru",
};

function wikipediaFor(query: string): string {
  return (
    Object.entries(LANGUAGE_OF_SCRIPT).find(([script]) => new RegExp(`\\p{sc=${script}}`, "u").test(query))?.[1] ?? "en"
  );
}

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
  const { origin, path, headers, body } = backend.request(query, settings.search);
  const failure = (code: string, what: string, fix: string) =>
    new HandoverError({ code, kind: "service", problem: redact(`${backend.name} ${what}.`, settings.secrets), fix });
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch((standIn ?? origin) + path, {
    headers: { accept: "application/json", "user-agent": USER_AGENT, ...headers },
    signal: AbortSignal.any([signal, timeout]),
    // A key goes only to the origin that it was saved for.
    redirect: headers ? "error" : "follow",
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch((error: Error) => {
    signal.throwIfAborted();
    const why = timeout.aborted ? `no answer in ${TIMEOUT_MS / 1000} seconds` : messageOf(error.cause ?? error);
    throw failure(
      "search-unreachable",
      `cannot be reached at ${origin} (${why})`,
      `Check the network. ${OTHER_BACKEND}`,
    );
  });
  const reply: unknown = await response.json().catch(() => signal.throwIfAborted());
  const answered = `answered ${response.status}`;
  if ([401, 403, 422].includes(response.status)) throw failure("search-refused", answered, backend.whenRefused);
  if (response.status === 429) throw failure("search-limited", `${answered}: too many requests`, "Search less often.");
  if (!response.ok) throw failure("search-failed", answered, OTHER_BACKEND);
  try {
    return backend.hits(reply, origin);
  } catch {
    throw failure("search-refused", "answered with something other than search results", OTHER_BACKEND);
  }
}
