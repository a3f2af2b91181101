import { expect, test } from "vitest";
import { apiAddressOf, withQuery } from "./address.ts";

const AZURE = "https://acme.openai.azure.com";

test.each([
  ["azure", AZURE, `${AZURE}/openai/v1/route`],
  ["azure", `${AZURE}/openai/`, `${AZURE}/openai/v1/route`],
  ["azure", `${AZURE}/openai/v1?api-version=preview`, `${AZURE}/openai/v1/route?api-version=preview`],
  ["azure", `${AZURE}/openai/v1/responses`, `${AZURE}/openai/v1/route`],
  ["azure", `${AZURE}/openai/responses?api-version=2025-04-01`, `${AZURE}/openai/route?api-version=2025-04-01`],
  ["azure", `${AZURE}/openai/deployments/a/chat/completions?api-version=2025-01-01`, `${AZURE}/openai/v1/route`],
  ["azure", "https://gateway.example/team/v1?team=7", "https://gateway.example/team/v1/route?team=7"],
  ["anthropic", "https://gateway.example", "https://gateway.example/v1/route"],
  ["google", "https://gateway.example/?team=7", "https://gateway.example/v1beta/route?team=7"],
  ["compatible", "http://127.0.0.1:8000", "http://127.0.0.1:8000/route"],
])("an address for %s is understood as people paste it: %s", (provider, baseUrl, expected) => {
  const address = apiAddressOf({ provider, baseUrl });
  expect(withQuery(`${address.root}/route`, address)).toBe(expected);
});
