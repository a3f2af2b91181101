import type { Endpoint } from "./address.ts";

/** `input` includes what was read from the cache and written to it. */
export type Tokens = { input: number; output: number; cacheRead?: number; cacheWrite?: number };

/** In US dollars, or null where it is not known. `answeredBy` is the model that the reply named. */
export type Price = (tokens: Tokens, answeredBy?: string) => number | null;

/** What the bundled list knows of a provider's model. A compatible service is recognised by its address. */
export async function fromPriceList(
  { provider, baseUrl }: Endpoint,
  model: string,
): Promise<{ window?: number; price?: Price }> {
  // OpenRouter lists its own prices, and a local server has none. The list is large, so it is not loaded for them.
  if (provider === "openrouter" || (provider === "compatible" && !baseUrl.startsWith("https:"))) return {};
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const providerId = provider === "compatible" ? findProvider({ providerApiUrl: baseUrl })?.id : provider;
  if (!providerId) return {};
  const quote = (name: string, { input, output, cacheRead, cacheWrite }: Tokens) =>
    calcPrice(
      { input_tokens: input, output_tokens: output, cache_read_tokens: cacheRead, cache_write_tokens: cacheWrite },
      name,
      { providerId },
    );
  return {
    window: quote(model, { input: 0, output: 0 })?.model.context_window,
    price: (tokens, answeredBy = model) => (quote(answeredBy, tokens) ?? quote(model, tokens))?.total_price ?? null,
  };
}
