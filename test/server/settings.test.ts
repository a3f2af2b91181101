import { expect, test } from "vitest";
import { ProgramsSchema } from "../../src/core/settings-view.ts";
import { refuses, startModel } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { postRequest, writerOf } from "../support/writer.ts";

test("a first run is refused with the fix until a model is saved, and then needs no restart", async () => {
  const model = await writerOf();
  const { call, get, run } = await serverWith();

  const refused = await call("POST", "/api/studio/projects", postRequest());
  const saved = await call("PATCH", "/api/settings", {
    baseUrl: model.baseUrl,
    model: "local",
    apiKey: "sk-saved-1234",
  });
  const { id, status } = await run(postRequest());

  expect([refused.statusCode, refused.json().fix]).toEqual([412, expect.stringMatching(/OpenRouter|OPENROUTER/)]);
  expect(saved.json()).toMatchObject({ keys: { apiKey: true }, inForce: { ready: true } });
  expect([status, model.requests[0].headers.authorization]).toEqual(["done", "Bearer sk-saved-1234"]);
  expect(saved.body + (await get(`/api/studio/projects/${id}/trace`)).body).not.toContain("sk-saved-1234");
});

test("testing another endpoint saves nothing, and does not send it the saved key", async () => {
  const other = await startModel(() => refuses(401, "No key."));
  const { call, get } = await serverWith();
  const { baseUrl } = await writerOf();
  await call("PATCH", "/api/settings", { baseUrl, model: "local", apiKey: "sk-saved-1234" });

  const change = { baseUrl: other.baseUrl, model: "other" };
  const result = (await call("POST", "/api/settings/test", { subject: "cheap", change })).json();

  expect(result).toMatchObject({ passed: false });
  expect(JSON.stringify(result)).toMatch(/key/);
  expect(other.requests[0].headers.authorization).toBeUndefined();
  expect((await get("/api/settings")).json().values.baseUrl).toBe(baseUrl);
});

test("a wrong value is refused by name", async () => {
  const { call } = await serverWith();

  const answer = await call("PATCH", "/api/settings", { baseUrl: "localhost:11434", colour: "red" });

  expect([answer.statusCode, answer.json().problem]).toEqual([400, expect.stringMatching(/baseUrl.*colour/)]);
});

test("a missing program is reported with how to get it", async () => {
  const { get } = await serverWith({ env: { HANDOVER_BROWSER: "/nowhere/chrome" } });

  const { browser } = ProgramsSchema.parse((await get("/api/settings/programs")).json());

  expect(browser).toMatchObject({ available: false, problem: expect.stringContaining("/nowhere/chrome") });
  expect((await get("/api/settings/browser-download")).json()).toMatchObject({ state: "offered" });
});

test("generators and themes are offered, and a file that is no template is not kept as one", async () => {
  const { get, listen } = await serverWith();
  const body = new FormData();
  body.append("file", new File(["not a deck"], "company.pptx"));

  const refused = await fetch(`${await listen()}/api/studio/templates`, { method: "POST", body });
  const [theme] = (await get("/api/studio/themes")).json();

  expect([refused.status, (await refused.json()).problem]).toEqual([400, expect.stringContaining("company.pptx")]);
  expect((await get("/api/studio/templates")).json()).toEqual([]);
  expect((await get(`/api/studio/templates/${theme.id}/preview`)).rawPayload.subarray(1, 4).toString()).toBe("PNG");
  expect((await get("/api/studio/generators")).json().map(({ id }) => id)).toContain("blog-post");
});
