import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/contexts.ts";
import { missingModel } from "../../core/missing-model.ts";
import { PROVIDERS } from "../../core/providers.ts";
import { openSettings } from "./settings-store.ts";
import { viewSettings } from "./settings-view.ts";

const LOCAL = "http://127.0.0.1:5001/v1";
const GATEWAY = "https://gateway.example.com/llm";
const AZURE = "https://acme.openai.azure.com";

/** Saves each change with no variable set, then opens the settings under `env`. */
function settingsWith(env, ...changes) {
  const home = temporaryFolder();
  for (const change of changes) openSettings({ env: { HANDOVER_HOME: home } }).save(change);
  return openSettings({ env: { HANDOVER_HOME: home, ...env } });
}
const withoutVariables = (store) => openSettings({ env: { HANDOVER_HOME: store.current().home } });

test.each(["openrouter", "anthropic", "openai", "google"])("%s needs only its key", (provider) => {
  const { baseUrl, models } = PROVIDERS[provider];
  const expected = { endpoint: { provider, baseUrl, apiKey: "key-1" }, models };

  expect(settingsWith({ HANDOVER_PROVIDER: provider, HANDOVER_API_KEY: "key-1" }).current()).toMatchObject(expected);
  expect(settingsWith({}, { provider, apiKey: "key-1" }).current()).toMatchObject(expected);
});

test("an address overrides the provider's own, and keeps its query", () => {
  const env = { HANDOVER_PROVIDER: "Azure", HANDOVER_API_KEY: "key-1", HANDOVER_MAX_OUTPUT_TOKENS: "4000" };
  const store = settingsWith({ ...env, HANDOVER_BASE_URL: `${AZURE}/openai/?api-version=a/`, HANDOVER_MODEL: "mine" });

  expect(store.current()).toMatchObject({
    endpoint: { provider: "azure", baseUrl: `${AZURE}/openai?api-version=a/` },
    models: { cheap: "mine", vision: "mine" },
    maxOutputTokens: 4000,
  });
});

test.each([
  [{ HANDOVER_PROVIDER: "openai", OPENAI_API_KEY: "theirs" }, /OpenAI, but no key/, /HANDOVER_API_KEY/],
  [{ HANDOVER_PROVIDER: "anthropic", OPENROUTER_API_KEY: "sk-or-1" }, /Anthropic, but no key/, /HANDOVER_API_KEY/],
  [{ HANDOVER_PROVIDER: "azure", HANDOVER_API_KEY: "key-1" }, /Azure, but no address/, /HANDOVER_BASE_URL/],
  [{ HANDOVER_BASE_URL: LOCAL }, /No model is named/, /HANDOVER_MODEL/],
  [{ ANTHROPIC_API_KEY: "theirs" }, /No model is configured/, /HANDOVER_PROVIDER/],
])("%o is told what it lacks", (env, problem, fix) => {
  expect(missingModel(settingsWith(env).current())).toMatchObject({
    problem: expect.stringMatching(problem),
    fix: expect.stringMatching(fix),
    fixOnPage: expect.not.stringContaining("HANDOVER_"),
  });
});

test("a key stays with its origin when the provider and the address come from different layers", () => {
  const atGateway = { provider: "anthropic", baseUrl: GATEWAY, apiKey: "for-gateway" };
  const atAnthropic = { provider: "anthropic", apiKey: "for-anthropic" };
  const endpointOf = (env, ...saved) => settingsWith(env, ...saved).current().endpoint;

  expect(endpointOf({ HANDOVER_PROVIDER: "anthropic", HANDOVER_API_KEY: "from-env" }, atGateway)).toEqual({
    provider: "anthropic",
    baseUrl: PROVIDERS.anthropic.baseUrl,
    apiKey: "from-env",
  });
  expect(endpointOf({ HANDOVER_PROVIDER: "openai" }, atAnthropic)).toBeNull();
  expect(endpointOf({ HANDOVER_PROVIDER: "openai", HANDOVER_BASE_URL: GATEWAY }, atGateway)).toBeNull();
  expect(endpointOf({ HANDOVER_PROVIDER: "anthropic", HANDOVER_BASE_URL: GATEWAY }, atAnthropic)).toBeNull();
  expect(endpointOf({ HANDOVER_BASE_URL: LOCAL }, atAnthropic)).toEqual({ provider: "compatible", baseUrl: LOCAL });
  expect(endpointOf({ HANDOVER_BASE_URL: GATEWAY }, atGateway)).toEqual(atGateway);
  expect(endpointOf({}, atGateway, { baseUrl: null })).toBeNull();
  expect(endpointOf({}, atGateway, { baseUrl: LOCAL }, atAnthropic).baseUrl).toBe(PROVIDERS.anthropic.baseUrl);
  const azure = { HANDOVER_PROVIDER: "azure", HANDOVER_API_KEY: "from-env" };
  expect(endpointOf(azure, { provider: "azure", baseUrl: AZURE })).toBeNull();
});

test.each([{ apiKey: "sk-or-1" }, { baseUrl: null, apiKey: "sk-or-1" }])("%o is OpenRouter's", (change) => {
  const expected = { provider: "openrouter", baseUrl: PROVIDERS.openrouter.baseUrl, apiKey: "sk-or-1" };

  expect(settingsWith({}).trial(change).endpoint).toEqual(expected);
  expect(settingsWith({}).save(change).endpoint).toEqual(expected);
});

test("going back to an endpoint restores its key and models, and meanwhile its key is a secret", () => {
  const local = { baseUrl: LOCAL, apiKey: "for-local", model: "small", visionModel: "eyes", contextTokens: 9000 };
  const store = settingsWith({}, local, { provider: "google", apiKey: "for-google" });

  expect(store.current()).toMatchObject({ models: PROVIDERS.google.models, contextTokens: undefined });
  expect(store.current().secrets.sort()).toEqual(["for-google", "for-local"]);
  expect(viewSettings(store).endpoints).toMatchObject([{ provider: "google" }, { model: "small", hasKey: true }]);
  expect(JSON.stringify(viewSettings(store))).not.toMatch(/for-local|for-google/);
  expect(store.save({ baseUrl: LOCAL })).toMatchObject({
    endpoint: { provider: "compatible", apiKey: "for-local" },
    models: { cheap: "small", vision: "eyes" },
    contextTokens: 9000,
  });
  expect(store.save({ provider: "google" }).endpoint.apiKey).toBe("for-google");
});

test("an endpoint that is forgotten leaves no key in the file", () => {
  const store = settingsWith({}, { baseUrl: LOCAL, apiKey: "for-local" }, { provider: "google", apiKey: "for-google" });

  store.forget({ provider: "compatible", baseUrl: LOCAL });

  const saved = JSON.parse(readFileSync(join(store.current().home, "settings.json"), "utf8"));
  expect(saved).toEqual({ provider: "google", apiKey: "for-google" });
});

test("a key that is saved under the environment's endpoint is for that one, and displaces nothing", () => {
  const env = { HANDOVER_PROVIDER: "anthropic", HANDOVER_BASE_URL: GATEWAY };
  const store = settingsWith(env, { baseUrl: LOCAL, apiKey: "for-local", model: "small" });

  expect(store.save({ apiKey: "for-gateway", model: "large" })).toMatchObject({
    endpoint: { provider: "anthropic", baseUrl: GATEWAY, apiKey: "for-gateway" },
    models: { cheap: "large" },
  });
  expect(withoutVariables(store).current()).toMatchObject({
    endpoint: { baseUrl: LOCAL, apiKey: "for-local" },
    models: { cheap: "small" },
  });
});

test("a key alone does not go to an address that only HANDOVER_BASE_URL names, unless its provider is sent too", () => {
  const store = settingsWith({ HANDOVER_BASE_URL: LOCAL });

  expect(store.save({ apiKey: "sk-or-1" }).endpoint).toEqual({ provider: "compatible", baseUrl: LOCAL });
  expect(withoutVariables(store).current().endpoint).toMatchObject({ provider: "openrouter", apiKey: "sk-or-1" });
  expect(store.save({ provider: "compatible", apiKey: "for-local" }).endpoint.apiKey).toBe("for-local");
});

test("a model that is named while the environment's provider has no address replaces no other endpoint's", () => {
  const store = settingsWith({ HANDOVER_PROVIDER: "azure" }, { baseUrl: LOCAL, model: "small" });

  store.save({ model: "my-deployment" });

  expect(viewSettings(store).endpoints).toMatchObject([{ baseUrl: LOCAL, model: "small" }]);
  expect(store.save({ baseUrl: AZURE, apiKey: "key-1" }).models.cheap).toBe("my-deployment");
});

test("a key for Azure is refused until it has an address", () => {
  const store = settingsWith({}, { provider: "azure" });

  expect(() => store.save({ apiKey: "key-1" })).toThrow(/has none yet/);
  expect(store.save({ baseUrl: AZURE, apiKey: "key-1" }).endpoint.provider).toBe("azure");
});

test("a file from before there were providers keeps its meaning, and clearing its address clears its key", () => {
  const store = settingsWith({});
  copyFileSync("test/fixtures/settings/released.json", join(store.current().home, "settings.json"));

  expect(store.current()).toMatchObject({
    endpoint: { provider: "compatible", baseUrl: "https://models.example.com/v1", apiKey: "sk-released-1234" },
    models: { cheap: "qwen3:14b", strong: "qwen3:32b", vision: "qwen3-vl" },
    contextTokens: 32768,
    search: { backend: "brave", apiKey: "brave-released" },
    limits: { usd: 2 },
    mode: "auto",
  });
  expect(store.save({ apiKey: "sk-next" }).endpoint.baseUrl).toBe("https://models.example.com/v1");
  expect(store.save({ baseUrl: null })).toMatchObject({ endpoint: null, secrets: ["brave-released"] });
});

const ON_GATEWAY = {
  compatible: { provider: "compatible", baseUrl: `${GATEWAY}/compat/v1`, apiKey: "for-compatible", model: "qwen" },
  anthropic: { provider: "anthropic", baseUrl: `${GATEWAY}/v1`, apiKey: "for-anthropic", strongModel: "opus" },
  unnamed: { baseUrl: `${GATEWAY}/compat/v1`, apiKey: "for-compatible", model: "qwen" },
};

test.each([
  ["compatible", "anthropic"],
  ["anthropic", "compatible"],
  ["unnamed", "anthropic"],
])("at one origin, %s and then %s each have their own key and models", (first, second) => {
  const store = settingsWith({}, ON_GATEWAY[first], ON_GATEWAY[second]);

  expect(store.values().values).toEqual({ ...ON_GATEWAY[second], otherEndpoints: [ON_GATEWAY[first]] });
});

test("only an endpoint that was saved without a provider lends its key to another provider at its origin", () => {
  const change = { provider: "anthropic", baseUrl: GATEWAY };

  expect(settingsWith({}, ON_GATEWAY.unnamed).save(change).endpoint.apiKey).toBe("for-compatible");
  expect(settingsWith({}, ON_GATEWAY.compatible).save(change).endpoint).toBeNull();
});

const AT_LOCAL = { baseUrl: LOCAL, apiKey: "for-local" };
const AT_OPENROUTER = { baseUrl: PROVIDERS.openrouter.baseUrl, apiKey: "sk-or-1" };

test.each([
  [{}, { baseUrl: LOCAL }, { provider: "compatible", baseUrl: LOCAL }],
  [{}, AT_LOCAL, { provider: "compatible", ...AT_LOCAL }],
  [AT_LOCAL, { apiKey: "next" }, { provider: "compatible", baseUrl: LOCAL, apiKey: "next" }],
  [AT_LOCAL, { apiKey: null }, { provider: "compatible", baseUrl: LOCAL }],
  [AT_OPENROUTER, { baseUrl: null }, null],
])("with %o saved, %o means the same whichever address the environment names", (saved, change, endpoint) => {
  for (const env of [{}, { OPENROUTER_API_KEY: "from-env" }, { HANDOVER_BASE_URL: GATEWAY }]) {
    const store = settingsWith(env, saved);
    store.save(change);

    const after = withoutVariables(store).current();
    expect([after.endpoint, after.secrets]).toEqual([endpoint, endpoint?.apiKey ? [endpoint.apiKey] : []]);
  }
});

test("another provider's key is not saved for the address that OPENROUTER_API_KEY implies", () => {
  const store = settingsWith({ OPENROUTER_API_KEY: "from-env" });

  store.save({ provider: "anthropic", apiKey: "for-anthropic" });

  expect(withoutVariables(store).current().endpoint.baseUrl).toBe(PROVIDERS.anthropic.baseUrl);
});

test.each([{ model: "large" }, { provider: "compatible", model: "large" }, { provider: "openai", model: "large" }])(
  "%o writes no secret of the environment's address",
  (change) => {
    const store = settingsWith({ HANDOVER_BASE_URL: "https://bob:hunter2@gateway.example.com/llm?sig=hush" }, AT_LOCAL);

    store.save(change);

    expect(store.values().values).toMatchObject({ model: "large", baseUrl: expect.stringContaining("hunter2") });
    expect(readFileSync(join(store.current().home, "settings.json"), "utf8")).not.toMatch(/bob|hunter2|hush/);
  },
);

test("a hosted provider that lacks a key at a foreign address is told that the provider may be wrong", () => {
  const adviceAt = (baseUrl) => missingModel(settingsWith({}, { provider: "openrouter", baseUrl }).current()).fixOnPage;

  expect(adviceAt(LOCAL)).toContain("set Provider to OpenAI-compatible");
  expect(adviceAt(null)).toContain("Paste your OpenRouter key");
});
