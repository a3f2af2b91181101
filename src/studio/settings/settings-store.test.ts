import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/contexts.ts";
import { OPENROUTER_URL } from "../../core/settings-view.ts";
import { openSettings } from "./settings-store.ts";
import { viewSettings } from "./settings-view.ts";

const LOCAL = "http://127.0.0.1:11434/v1";

function settingsWith(env = {}, saved = undefined, flags = undefined) {
  const home = temporaryFolder();
  if (saved) openSettings({ env: { HANDOVER_HOME: home } }).save(saved);
  return openSettings({ env: { HANDOVER_HOME: home, ...env }, flags });
}

test("with nothing set there is no model, and search is Wikipedia", () => {
  const store = settingsWith({ HANDOVER_MODEL: "", OPENROUTER_API_KEY: " " });

  expect(store.current()).toMatchObject({ endpoint: null, search: { backend: "wikipedia" }, secrets: [] });
  expect(viewSettings(store).inForce.ready).toBe(false);
});

test("an OpenRouter key alone gives a model for every tier, and its search", () => {
  const { endpoint, models, search } = settingsWith({ OPENROUTER_API_KEY: "sk-or-1\r\n" }).current();

  expect(endpoint).toEqual({ baseUrl: OPENROUTER_URL, apiKey: "sk-or-1", provider: "openrouter" });
  expect(Object.keys(models)).toEqual(["cheap", "standard", "strong", "vision"]);
  expect(search).toEqual({ backend: "openrouter", apiKey: "sk-or-1" });
});

test("one model serves the three text tiers unless a tier has its own, and is never taken for a vision model", () => {
  const env = { HANDOVER_BASE_URL: `${LOCAL}/`, HANDOVER_MODEL: "small", HANDOVER_MODEL_STRONG: "large" };
  const { endpoint, models } = settingsWith(env).current();

  expect(endpoint.baseUrl).toBe(LOCAL);
  expect(models).toEqual({ cheap: "small", standard: "small", strong: "large" });
});

test("flags win over the environment, which wins over what was saved", () => {
  const saved = { baseUrl: LOCAL, strongModel: "saved", budget: 1, concurrency: 2, stepsPerTask: 7 };
  const env = { HANDOVER_MODEL: "env", HANDOVER_BUDGET: "2", HANDOVER_CONCURRENCY: "3" };
  const store = settingsWith(env, saved, { budget: 9 });

  expect(store.current()).toMatchObject({
    models: { strong: "env" },
    concurrency: 3,
    limits: { usd: 9, stepsPerTask: 7 },
  });
  expect(viewSettings(store).locked).toMatchObject({ concurrency: "HANDOVER_CONCURRENCY" });
});

test("a key goes only to the origin that it was saved for", () => {
  const saved = { apiKey: "sk-or-saved", strongModel: "anthropic/large" };

  expect(settingsWith({}, saved).current().endpoint).toMatchObject({ provider: "openrouter", apiKey: "sk-or-saved" });
  expect(settingsWith({ HANDOVER_BASE_URL: LOCAL }, saved).current().endpoint.apiKey).toBeUndefined();
  expect(settingsWith({}, saved).trial({ baseUrl: LOCAL }).endpoint.apiKey).toBeUndefined();
  expect(settingsWith({}, saved).save({ baseUrl: LOCAL })).toMatchObject({
    endpoint: { apiKey: undefined },
    models: {},
  });
  expect(settingsWith({}, saved).save({ baseUrl: `${OPENROUTER_URL}/` }).endpoint.apiKey).toBe("sk-or-saved");
});

test("a key in the environment never follows an endpoint that it was not given with", () => {
  const openRouter = settingsWith({ OPENROUTER_API_KEY: "sk-or-1", HANDOVER_BASE_URL: LOCAL }).current();
  const stray = settingsWith({ HANDOVER_API_KEY: "sk-1" }).save({ baseUrl: LOCAL });

  expect(openRouter).toMatchObject({ endpoint: { apiKey: undefined }, search: { backend: "wikipedia" } });
  expect(stray.endpoint.apiKey).toBeUndefined();
});

test("saved keys are readable by their owner only, and are in no view", () => {
  const store = settingsWith({ HANDOVER_TOKEN: "token-1" }, { apiKey: "sk-or-saved", braveApiKey: "brave-1" });

  expect(statSync(join(store.current().home, "settings.json")).mode & 0o777).toBe(0o600);
  expect(viewSettings(store).keys).toEqual({ apiKey: true, braveApiKey: true, tavilyApiKey: false });
  expect(JSON.stringify(viewSettings(store))).not.toMatch(/sk-or-saved|brave-1|token-1/);
});

test("a key from the environment is never written to the saved file", () => {
  const { home } = settingsWith({ OPENROUTER_API_KEY: "sk-or-1" }).save({ budget: 2 });

  expect(JSON.parse(readFileSync(join(home, "settings.json"), "utf8"))).toEqual({ budget: 2 });
});

test("every key and password is listed for redaction", () => {
  const env = {
    HANDOVER_TOKEN: "token-1",
    TAVILY_API_KEY: "tvly-1",
    HANDOVER_DATABASE_URL: "postgres://me:pass-1@127.0.0.1/db",
  };
  const mcpServers = { notes: { command: "notes", env: { NOTES_TOKEN: "notes-1", DEBUG: "1" } } };

  expect(settingsWith(env, { mcpServers }).current().secrets.sort()).toEqual([
    "notes-1",
    "pass-1",
    "token-1",
    "tvly-1",
  ]);
});

test("the settings stay the same object until some process changes them", () => {
  const store = settingsWith();
  const first = store.current();
  expect(store.current()).toBe(first);

  openSettings({ env: { HANDOVER_HOME: first.home } }).save({ budget: 2 });

  expect(store.current().limits.usd).toBe(2);
  expect(store.save({ budget: null }).limits.usd).toBe(first.limits.usd);
});

test.each([
  ["HANDOVER_BASE_URL", "localhost:11434", "must be an address"],
  ["HANDOVER_PROVIDER", "claude", "anthropic"],
  ["HANDOVER_MAX_OUTPUT_TOKENS", "0", "0"],
  ["HANDOVER_SEARCH", "google", "wikipedia"],
  ["HANDOVER_CONCURRENCY", "many", "must be a number"],
  ["HANDOVER_FETCH_ALLOW", "intranet", "host:port"],
])("%s=%s is refused by name", (name, value, reason) => {
  expect(() => settingsWith({ [name]: value })).toThrow(new RegExp(`${name}=${value} is not valid.*${reason}`));
});

test("a file saved by Notepad is read, and a damaged one is named without quoting its keys", () => {
  const store = settingsWith();
  const file = join(store.current().home, "settings.json");

  writeFileSync(file, '\ufeff{\r\n"budget": 3\r\n}');
  expect(store.current().limits.usd).toBe(3);

  writeFileSync(file, '{"apiKey": sk-or-saved}');
  expect(() => store.current()).toThrow(`${file} is not valid: it is not JSON.`);
});
