import { expect, test } from "vitest";
import { PROVIDERS } from "../../src/core/providers.ts";
import { startProvider } from "../providers/servers.ts";
import { refuses, says, startModel, startModelWith } from "../support/model-server.ts";
import { passingProbes } from "../support/probe-answers.ts";
import { reroute } from "../support/reroute.ts";
import { serverWith } from "../support/server.ts";

const HOSTED = ["openrouter", "anthropic", "openai", "google", "azure"];

async function connecting(options) {
  const server = await serverWith(options);
  const connect = async (change) => (await server.call("POST", "/api/settings/connect", change)).json();
  return { ...server, connect };
}

test("a key with a null address is tried at OpenRouter's own, and saved for it", async () => {
  const openRouter = await startProvider("openrouter", passingProbes());
  reroute(PROVIDERS.openrouter.baseUrl, openRouter.origin);
  const { call } = await serverWith();
  const change = { baseUrl: null, apiKey: openRouter.apiKey };

  const tried = await call("POST", "/api/settings/test", { subject: "cheap", change });
  const saved = await call("PATCH", "/api/settings", change);

  expect(tried.json().passed).toBe(true);
  expect(saved.json().inForce).toMatchObject({ ready: true, provider: "openrouter" });
});

test.each(HOSTED)("%s blames a wrong key or model on its field, and the saved endpoint stays", async (provider) => {
  const { baseUrl, apiKey } = await startProvider(provider, passingProbes());
  const { connect, settings } = await connecting();
  await connect({ provider, baseUrl, apiKey });
  const before = settings.current();

  const wrongKey = await connect({ apiKey: "a-mistyped-key" });
  const wrongModel = await connect({ model: "nothing-1" });

  expect(before.endpoint).toEqual({ provider, baseUrl, apiKey });
  expect(wrongKey.failure).toMatchObject({ code: "wrong-key", field: "apiKey" });
  expect(wrongModel.failure).toMatchObject({ code: "unknown-model", field: "model" });
  expect(JSON.stringify([wrongKey, wrongModel])).not.toMatch(new RegExp(`a-mistyped-key|${apiKey}`));
  expect(settings.current()).toBe(before);
});

test.each([
  [{ provider: "anthropic" }, "apiKey"],
  [{ provider: "azure" }, "baseUrl"],
])("%o lacks its %s", async (change, field) => {
  const { connect } = await connecting();

  expect((await connect(change)).failure).toMatchObject({ code: "no-model", field });
});

test.each(HOSTED)("%s's models are listed before anything is saved, where it tells", async (provider) => {
  const { baseUrl, apiKey, models } = await startProvider(provider, []);
  const { call, settings } = await serverWith();

  const listed = (await call("POST", "/api/settings/models", { provider, baseUrl, apiKey })).json();

  expect(listed.models).toEqual(provider === "azure" ? null : [...new Set(Object.values(models))]);
  expect(settings.current().endpoint).toBeNull();
});

test("with no model named, those that the endpoint lists are", async () => {
  const { baseUrl } = await startModelWith({ routes: { "/v1/models": { data: [{ id: "qwen" }, { id: "gemma" }] } } });
  const { connect } = await connecting();

  expect((await connect({ baseUrl })).failure.fixOnPage).toBe("Fill in Model. It lists qwen and gemma.");
});

test("a model that never calls a tool is not saved, and one that misses once is", async () => {
  const talker = await startModel(() => says("Ready!"));
  const forgetful = await startModel(says("Ready!"), passingProbes(), passingProbes());
  const { connect, settings } = await connecting();

  const { failure } = await connect({ baseUrl: talker.baseUrl, model: "small" });

  expect(failure).toMatchObject({ field: "model", problem: expect.stringContaining("cannot write a file") });
  expect(settings.current().endpoint).toBeNull();
  expect((await connect({ baseUrl: forgetful.baseUrl, model: "small" })).failure).toBeNull();
});

test("a small window and a picture that is not seen are limits, and the endpoint is saved", async () => {
  const { baseUrl } = await startModel(passingProbes(undefined, { picture: says("I see no picture.") }));
  const { connect } = await connecting();

  const { limits, settings } = await connect({ baseUrl, model: "small", contextTokens: 4096 });

  expect(limits.map(({ code }) => code)).toEqual(["no-vision", "small-window"]);
  expect([settings.inForce.ready, settings.inForce.models.vision]).toEqual([true, undefined]);
});

test("a vision model that the user named is kept when it fails, and the limit names it and the cause", async () => {
  const script = (request) => (request.model === "eyes" ? refuses(503, "Loading model") : passingProbes()(request));
  const { baseUrl } = await startModel(script);
  const saved = await connecting();
  const named = await connecting({ env: { HANDOVER_MODEL_VISION: "eyes" } });
  saved.settings.save({ baseUrl, visionModel: "eyes" });

  expect(await saved.connect({ model: "small" })).toMatchObject({
    limits: [{ code: "no-vision", problem: expect.stringMatching(/eyes.*Loading model/) }],
    settings: { values: { visionModel: "eyes" } },
  });
  expect((await named.connect({ baseUrl, model: "small" })).limits[0].fix).toContain("HANDOVER_MODEL_VISION");
});

test("a text model that sees becomes the vision model where the user named none for that endpoint", async () => {
  const { baseUrl } = await startModel(passingProbes());
  const { connect, settings } = await connecting();
  settings.save({ baseUrl: "https://models.example.com/v1", visionModel: "eyes" });

  expect(await connect({ baseUrl, model: "small" })).toMatchObject({
    limits: [],
    models: [{ model: "small", tiers: ["cheap", "standard", "strong", "vision"] }],
    settings: { values: { visionModel: "small" } },
  });
});

test("a blind model that guesses the first colour does not become the vision model", async () => {
  const { baseUrl } = await startModel(passingProbes(undefined, { picture: says("Green.") }));
  const { connect, settings } = await connecting();

  expect((await connect({ baseUrl, model: "small" })).limits).toMatchObject([{ code: "no-vision" }]);
  expect(settings.current().models.vision).toBeUndefined();
});

test("a wrong value that the environment set is to be corrected there", async () => {
  const model = await startModel(() => refuses(401, "Bad key."));
  const { connect } = await connecting({ model, env: { HANDOVER_API_KEY: "sk-wrong" } });

  expect((await connect({})).failure.fixOnPage).toContain("set by HANDOVER_API_KEY");
});
