import { PROVIDERS, type Provider } from "../core/providers.ts";
import type { Settings } from "../core/settings.ts";

export type Endpoint = NonNullable<Settings["endpoint"]>;

/** These two speak chat completions and may list their models. The others each have an API of their own. */
export const isChatProvider = (provider: Provider) => provider === "openrouter" || provider === "compatible";

/** What an endpoint's routes are appended to, and the query that must follow them. */
export type Address = { root: string; query: string };

export function apiAddressOf({
  baseUrl,
  provider = "compatible",
}: Pick<Endpoint, "baseUrl"> & Partial<Endpoint>): Address {
  const url = new URL(baseUrl);
  url.hash = "";
  const usual = PROVIDERS[provider].baseUrl;
  if (usual && url.pathname === "/") url.pathname = new URL(usual).pathname;
  if (provider === "azure") leadToResponses(url);
  const query = url.search.slice(1);
  url.search = "";
  return { root: url.href.replace(/\/+$/, ""), query };
}

export function withQuery(url: string, { query }: Address): string {
  return query ? `${url}${url.includes("?") ? "&" : "?"}${query}` : url;
}

/** Azure's portal shows a resource's address in several forms, and people paste whichever they find. */
function leadToResponses(url: URL): void {
  const path = url.pathname.replace(/\/+$/, "").replace(/\/(responses|chat\/completions)$/, "");
  // A deployment's own address has no Responses API, and names a version from before there was one.
  if (path.includes("/openai/deployments/")) url.searchParams.delete("api-version");
  const isDated = /^\d{4}-/.test(url.searchParams.get("api-version") ?? "");
  const resource = path.replace(/\/openai(\/deployments\/.*)?$/, "");
  url.pathname = path.endsWith("/v1") ? path : `${resource}/openai${isDated ? "" : "/v1"}`;
}
