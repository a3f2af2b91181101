import { expect, test } from "vitest";
import { testSettings } from "../../test/support/contexts.ts";
import { calls, modelSettings, refuses, says, startModel, startModelWith } from "../../test/support/model-server.ts";
import { diagnoseModel } from "./diagnose.ts";
import { findLocalServers } from "./diagnosis/offered-models.ts";

const obeys = calls("save_word", { word: "ready" });

test.each([
  ["a good model", "cheap", obeys, {}, { Endpoint: true, "Tool calls": true, "Context window": true }],
  ["a wrong key", "cheap", refuses(401), {}, { Endpoint: false }],
  [
    "a model that only talks",
    "cheap",
    says("Ready!"),
    {},
    { Endpoint: true, "Tool calls": false, "Context window": true },
  ],
  [
    "a server without tools",
    "cheap",
    ({ tools }) => (tools ? refuses(400, "It does not support tools") : says({ name: "save_word" })),
    {},
    { Endpoint: true, "Tool calls": true, "Context window": true },
  ],
  [
    "a server without pictures",
    "vision",
    refuses(500, "image input is not supported"),
    {},
    { Endpoint: true, Vision: false },
  ],
  [
    "a small window",
    "cheap",
    obeys,
    { contextTokens: 4096 },
    { Endpoint: true, "Tool calls": true, "Context window": false },
  ],
  ["no model", "cheap", obeys, { endpoint: null }, { Endpoint: false }],
  ["a model that sees", "vision", says("Green."), {}, { Endpoint: true, Vision: true }],
  ["a model that does not", "vision", says("I see no picture."), {}, { Endpoint: true, Vision: false }],
])("the diagnosis of %s says what works", async (_, tier, turn, overrides, expected) => {
  const settings = testSettings({ ...modelSettings(await startModel(turn), { vision: true }), ...overrides });
  const found = await diagnoseModel(settings, tier);
  expect(Object.fromEntries(found.map(({ name, available }) => [name, available]))).toEqual(expected);
});

test("local servers are found with their chat models, and whatever else listens is passed over", async () => {
  const serving = (data) => startModelWith({ routes: { "/v1/models": { data } } });
  const [stocked, bare, other] = [
    await serving([{ id: "qwen" }, { id: "nomic-embed" }]),
    await serving(null),
    await startModel(),
  ];
  const candidates = Object.entries({ stocked, bare, other }).map(([name, { baseUrl }]) => ({ name, baseUrl }));
  expect(await findLocalServers(candidates)).toEqual([
    { name: "stocked", baseUrl: stocked.baseUrl, models: ["qwen"] },
    { name: "bare", baseUrl: bare.baseUrl, models: [] },
  ]);
});
