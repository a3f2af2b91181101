import { z } from "zod";
import type { Advice } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { listOf, truncate } from "../../core/words.ts";
import type { SearchHit } from "../../model/models.ts";

type Search = Settings["search"];
export type SearchRequest = { origin: string; path: string; headers?: Record<string, string>; body?: object };

export type Backend = {
  name: string;
  request(query: string, search: Search): SearchRequest;
  hits(reply: unknown, origin: string): SearchHit[];
  /** Why a reply without hits is a failure, where it says so under a 200. */
  outage?(reply: unknown): string | undefined;
  /** What to do when it answers 401, 403 or 422. */
  whenRefused: Advice;
};

export const MAX_HITS = 8;

/** `first` is what to try before giving this back end up. */
export function orAnotherBackend(first?: string): Advice {
  const choose = first ? `${first} Or choose` : "Choose";
  return {
    fix: `${choose} another search back end with HANDOVER_SEARCH.`,
    fixOnPage: `${choose} another service under “Search with” in Settings.`,
  };
}

const text = z.string().catch("");
const Results = z.object({ results: z.array(z.object({ url: text, title: text, content: text })) });
const resultsOf = (reply: unknown) =>
  Results.parse(reply).results.map(({ content, ...hit }) => ({ ...hit, snippet: content }));

const SilentEngines = z.object({ unresponsive_engines: z.array(z.tuple([text, text], z.unknown())) });
const Brave = z.object({
  web: z.object({ results: z.array(z.object({ url: text, title: text, description: text })) }).optional(),
});
const Wikipedia = z.object({ query: z.object({ search: z.array(z.object({ title: text, snippet: text })) }) });

export const BACKENDS: Record<Exclude<Search["backend"], "openrouter" | "none">, Backend> = {
  brave: {
    name: "Brave Search",
    request: (q, { apiKey }) => ({
      origin: "https://api.search.brave.com",
      path: `/res/v1/web/search?${new URLSearchParams({ q, count: `${MAX_HITS}`, text_decorations: "false" })}`,
      headers: { "x-subscription-token": apiKey ?? "" },
    }),
    hits: (reply) =>
      (Brave.parse(reply).web?.results ?? []).map(({ description, ...hit }) => ({ ...hit, snippet: description })),
    whenRefused: { fix: "Put a valid key in BRAVE_API_KEY.", fixOnPage: "Enter a valid “Brave key” in Settings." },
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
    whenRefused: { fix: "Put a valid key in TAVILY_API_KEY.", fixOnPage: "Enter a valid “Tavily key” in Settings." },
  },
  searxng: {
    name: "SearXNG",
    request: (q, { url = "" }) => ({
      origin: url.replace(/(\/search)?\/*$/, ""),
      path: `/search?${new URLSearchParams({ q, format: "json" })}`,
    }),
    hits: resultsOf,
    outage(reply) {
      const silent = SilentEngines.safeParse(reply).data?.unresponsive_engines ?? [];
      const named = silent.map(([engine, why]) => `${engine} (${why})`);
      return named.length > 0 ? `found nothing, and had no answer from ${truncate(listOf(named), 300)}` : undefined;
    },
    whenRefused: { fix: "Add json to search.formats in its settings.yml." },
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
    whenRefused: orAnotherBackend(),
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
