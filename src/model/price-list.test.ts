import { expect, test } from "vitest";
import { PROVIDERS } from "../core/providers.ts";
import { fromPriceList } from "./price-list.ts";

const tokens = { input: 10_000, output: 1000 };

test.each(["anthropic", "openai", "google", "azure"])(
  "every default model of %s has a price, which is lower for what was cached",
  async (provider) => {
    for (const model of Object.values(PROVIDERS[provider].models)) {
      const { price } = await fromPriceList({ provider, baseUrl: "http://127.0.0.1/v1" }, model);
      expect(price({ ...tokens, cacheRead: 9000 }), model).toBeGreaterThan(0);
      expect(price({ ...tokens, cacheRead: 9000 }), model).toBeLessThan(price(tokens));
    }
  },
);

test("a deployment with a name of its own is priced by the model that answered, or not at all", async () => {
  const { price } = await fromPriceList({ provider: "azure", baseUrl: "http://127.0.0.1/v1" }, "team-writer");
  expect(price(tokens)).toBeNull();
  expect(price(tokens, "gpt-6.1-sol")).toBeGreaterThan(0);
});

test("a compatible service is known by its address, and a server of one's own has no price", async () => {
  const at = (baseUrl) => fromPriceList({ provider: "compatible", baseUrl }, "gpt-6.1-sol");
  expect((await at("https://api.openai.com/v1")).window).toBeGreaterThan(100_000);
  expect(await at("https://models.example/v1")).toEqual({});
});
