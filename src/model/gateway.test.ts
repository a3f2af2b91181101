import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { testSettings } from "../../test/support/contexts.ts";
import { connect, conversation, openRouter, plan, question } from "../../test/support/gateway.ts";
import {
  breaks,
  calls,
  cutOff,
  drops,
  empty,
  modelSettings,
  onlyThinks,
  refuses,
  says,
  stalls,
  startModel,
  startModelWith,
} from "../../test/support/model-server.ts";
import { reroute } from "../../test/support/reroute.ts";
import { startWeb } from "../../test/support/web-server.ts";
import { HandoverError } from "../core/errors.ts";
import { PROVIDERS } from "../core/providers.ts";
import { serverEvent } from "./chat-protocol.ts";
import { createGateway } from "./gateway.ts";

describe("replies", () => {
  test.each([
    ["a thinking block", says("<think>Hm.</think>\n\nHello.")],
    ["a block whose opening tag the template wrote", says("Hm, a greeting.\n</think>\nHello.")],
    ["a reasoning field", says("Hello.", { reasoning: "Hm." })],
    ["a server that does not stream", says("Hello.", { unstreamed: true })],
  ])("only the answer is returned, given %s", async (_, turn) => {
    expect(await connect(await startModel(turn)).models.text(question)).toBe("Hello.");
  });

  test("an answer about thinking tags keeps them", async () => {
    const answer = "Qwen wraps its reasoning in <think> and </think> tags.";
    expect(await connect(await startModel(says(answer))).models.text(question)).toBe(answer);
  });

  test("a cut-off answer is never returned as whole", async () => {
    const { models } = connect(await startModel(cutOff(says("A long report."))));
    await expect(models.text(question)).rejects.toMatchObject({ code: "reply-cut-off" });
  });

  test.each([
    ["a dropped stream", drops(says("Half of this."))],
    ["an error inside the stream", breaks(says("Half of this."))],
    ["an error under a 200", refuses(200, { code: 503, message: "Overloaded" })],
    ["a 429", refuses(429, "Too many tokens, please wait")],
    ["a 500", refuses(500)],
    ["an empty reply", empty()],
    ["only reasoning", onlyThinks()],
    ["a thinking block that never ends", says("<think>Hm")],
  ])("%s is tried again, traced and paid for", async (_, fault) => {
    const { models, traced, settled } = connect(await startModel(fault, says("Hello.")));
    expect(await models.text(question)).toBe("Hello.");
    expect(traced[0]).toContain("Trying again");
    expect(settled).toHaveLength(2);
  });
});

describe("structured replies", () => {
  test.each([
    ["a fence", '```json\n{"title": "Go"}\n```'],
    ["prose around it", 'Here is [my] plan {as asked}:\n{"title": "Go"}\nIs it "good"?'],
    ["thinking with JSON in it", '<think>{"title": "Draft"}</think>{"title": "Go"}'],
    ["a trailing comma and single quotes", "{'title': 'Go',}"],
    ["a bad escape", '{"title": "G\\o"}'],
    ["null for a field left out", '{"title": "Go", "note": null}'],
    ["a wrapper", '{"plan": {"title": "Go"}}'],
  ])("a value is read despite %s", async (_, text) => {
    expect(await connect(await startModel(says(text))).models.structured(plan)).toEqual({ title: "Go" });
  });

  test.each([
    ["does not fit", says({}), "title"],
    ["was cut off", cutOff(says({ title: "A long title that stops half way" })), "cut off"],
    ["stops short without saying so", says('{"title": "A long ti'), "no complete JSON"],
  ])("a value that %s is asked for again, with the reason", async (_, turn, reason) => {
    const model = await startModel(turn, says({ title: "Go" }));
    expect(await connect(model).models.structured(plan)).toEqual({ title: "Go" });
    expect(model.requests[1].last).toContain(reason);
  });

  test("asking again is bounded", async () => {
    const model = await startModel(() => says("No."));
    await expect(connect(model).models.structured(plan)).rejects.toMatchObject({ code: "malformed-reply" });
    expect(model.requests).toHaveLength(3);
  });

  test("an endpoint that refuses schemas gets the schema in the prompt alone, from then on", async () => {
    const model = await startModel(({ response_format }) => (response_format ? refuses(400) : says({ title: "Go" })));
    const { models } = connect(model);
    await models.structured(plan);
    await models.structured(plan);
    expect(model.requests.map(({ name }) => name)).toEqual(["plan", undefined, undefined]);
    expect(model.requests[2].text).toContain('"required":["title"]');
  });
});

describe("errors", () => {
  test.each([
    [refuses(401, "No auth credentials found"), "wrong-key", "setup", "HANDOVER_API_KEY"],
    [refuses(402, "This request requires more credits"), "no-credit", "setup", "Add credit"],
    [refuses(429, { message: "Over quota", code: "insufficient_quota" }), "no-credit", "setup", "Add credit"],
    [refuses(400, "cheap is not a valid model ID"), "unknown-model", "setup", "HANDOVER_MODEL"],
    [refuses(404, "model 'cheap' not found"), "unknown-model", "setup", "ollama pull"],
    [refuses(404, "Not Found"), "wrong-endpoint", "setup", "/v1"],
    [refuses(403, "Your input was flagged"), "request-refused", "service", "doctor"],
    [refuses(429, "Daily limit", { "retry-after": "3600" }), "rate-limited", "service", "Wait"],
  ])("a refusal is not repeated, and names cause and remedy: $body.error.message", async (turn, code, kind, fix) => {
    const model = await startModel(() => turn);
    const error = await connect(model)
      .models.text(question)
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ code, kind, fix: expect.stringContaining(fix) });
    expect(error.problem).toContain(turn.body.error.message);
    expect(model.requests).toHaveLength(1);
  });

  test.each([
    [{ detail: "Not Found" }, "It answered 404: Not Found"],
    [{ code: "no-such-route" }, "It answered 404."],
  ])("another program at the address is quoted in words, not in JSON: %o", async (body, ending) => {
    const asked = connect(await startModel({ status: 404, body })).models.text(question);
    expect((await asked.catch((thrown) => thrown)).problem.split("endpoint. ")[1]).toBe(ending);
  });

  test("a provider that keeps failing is given up on", async () => {
    const model = await startModel(() => refuses(502, "Bad gateway"));
    await expect(connect(model).models.text(question)).rejects.toMatchObject({
      code: "provider-error",
      kind: "service",
    });
    expect(model.requests).toHaveLength(4);
  });

  test("an endpoint that is down is a fault of the set-up", async () => {
    const model = await startModel();
    await model.close();
    const down = { code: "endpoint-down", kind: "setup", problem: expect.stringContaining(model.baseUrl) };
    await expect(connect(model).models.text(question)).rejects.toMatchObject(down);
  });

  test("a key that the provider echoes is hidden in errors and in the trace", async () => {
    const model = await startModel(refuses(500, "Lost sk-or-secret-key"), refuses(401, "Bad key sk-or-secret-key"));
    const { models, traced } = connect(model, openRouter(model));
    const error = await models.text(question).catch((thrown) => thrown);
    expect(model.requests[0].headers.authorization).toBe("Bearer sk-or-secret-key");
    expect([traced[0], error.problem].map((text) => text.match(/\[redacted\]|secret/g))).toEqual([
      ["[redacted]"],
      ["[redacted]"],
    ]);
  });

  const withTimeouts = (model, stallTimeouts) =>
    createGateway(testSettings(modelSettings(model)), { backoffMs: 1, stallTimeouts }).bind({
      meter: { reserve: async () => ({ settle: async () => {} }) },
      signal: new AbortController().signal,
      trace: () => {},
    });

  test.each([
    ["before its first byte", stalls(), { firstByteMs: 100, idleMs: 60_000 }],
    ["in mid-reply", stalls(says("Half of this.")), { firstByteMs: 60_000, idleMs: 100 }],
  ])("a model that stalls %s is given up on", async (_, turn, stallTimeouts) => {
    const models = withTimeouts(await startModel(() => turn), stallTimeouts);
    await expect(models.text(question)).rejects.toMatchObject({ code: "model-stalled" });
  });

  test("keep-alives count as signs of life", async () => {
    const web = await startWeb({
      "/v1/chat/completions": async (_, response) => {
        for (let beat = 0; beat < 15; beat++) await sleep(100, response.write(": waiting\n\n"));
        response.end(serverEvent({ choices: [{ delta: { content: "Hello." }, finish_reason: "stop" }] }));
      },
    });
    expect(await withTimeouts({ baseUrl: web.url("/v1") }, { firstByteMs: 1200, idleMs: 60_000 }).text(question)).toBe(
      "Hello.",
    );
  });

  test("a model that is slow to start is waited for", async () => {
    const model = await startModel(says("Hello.", { delayMs: 1200 }));
    expect(await withTimeouts(model, { firstByteMs: 60_000, idleMs: 1000 }).text(question)).toBe("Hello.");
  });

  test.each([
    ["a call", stalls(says("Half of this."))],
    ["the wait before a retry", refuses(429, "Later", { "retry-after": "240" })],
  ])("a stop ends %s, and its reservation is settled", async (_, turn) => {
    const model = await startModel(turn);
    const stop = new AbortController();
    const { models, settled } = connect(model, {}, { signal: stop.signal });
    const answer = models.text(question).catch((thrown) => thrown);
    await vi.waitUntil(() => (turn.status ? settled : model.requests).length > 0, { timeout: 60_000 });
    stop.abort("stopped");
    expect(await answer).toBe("stopped");
    expect(settled).toHaveLength(1);
  });
});

describe("spend", () => {
  const listed = {
    "/v1/models": { data: [{ id: "cheap", context_length: 9000, pricing: { prompt: "0.001", completion: "0.002" } }] },
  };

  test("no call is made once the budget refuses it", async () => {
    const model = await startModel(says("Hello."));
    const spent = new HandoverError({ code: "over-budget", kind: "budget", problem: "Spent.", fix: "Raise it." });
    const { models } = connect(model, {}, { meter: { reserve: () => Promise.reject(spent) } });
    await expect(models.text(question)).rejects.toBe(spent);
    expect(model.requests).toEqual([]);
  });

  test("a listed price is reserved before the call and charged after it", async () => {
    const model = await startModelWith({ routes: listed }, says("Hello.", { usage: { input: 100, output: 10 } }));
    const { models, reserved, settled } = connect(model);
    await models.text(question);
    expect(reserved[0].usd).toBeGreaterThan(0.12);
    expect(settled).toEqual([
      { model: "cheap", inputTokens: 100, cachedTokens: 0, outputTokens: 10, usd: expect.closeTo(0.12) },
    ]);
  });

  test("a reported cost is charged, and informs the next reservation", async () => {
    const { models, reserved, settled } = connect(await startModel(() => says("Hello.", { cost: 0.25 })));
    await models.text(question);
    await models.text(question);
    expect(settled.map(({ usd }) => usd)).toEqual([0.25, 0.25]);
    expect(reserved.map(({ usd }) => usd)).toEqual([null, expect.closeTo(0.25, 1)]);
  });

  test("usage is asked for, except from an endpoint that refuses the question", async () => {
    const model = await startModel(refuses(422, "stream_options: extra inputs are not permitted"), says("Hello."));
    await connect(model).models.text(question);
    expect(model.requests.map((request) => request.stream_options)).toEqual([{ include_usage: true }, undefined]);
  });

  test("a reply that broke off while the model reasoned unseen still counts its prompt", async () => {
    const start = { type: "message_start", message: { id: "a", model: "claude-opus-5-5", usage: { input_tokens: 9 } } };
    const web = await startWeb({ "/v1/messages": (_, response) => response.end(serverEvent(start)) });
    const endpoint = { provider: "anthropic", baseUrl: web.url("/v1"), apiKey: "k" };
    const { models, settled } = connect(endpoint, { endpoint });
    await expect(models.text(question)).rejects.toMatchObject({ code: "reply-dropped" });
    expect(settled.map(({ usd }) => usd > 0)).toEqual([true, true, true, true]);
  });

  test("cached tokens that are counted beside the input are added to it", async () => {
    const usageExtras = { prompt_tokens_details: { cached_tokens: 2048 } };
    const { models, settled } = connect(await startModel(says("Hello.", { usage: { input: 100 }, usageExtras })));
    await models.text(question);
    expect(settled).toMatchObject([{ inputTokens: 2148, cachedTokens: 2048 }]);
  });

  test("a reply that broke off still counts its tokens", async () => {
    const { models, settled } = connect(await startModel(breaks(says("word ".repeat(400))), says("Hello.")));
    await models.text(question);
    expect(settled[0]).toMatchObject({ outputTokens: 286, usd: null });
  });
});

describe("the window", () => {
  const bare = { "/v1/models": { data: [{ id: "cheap" }] } };

  test.each([
    ["OpenRouter", { "/v1/models": { data: [{ id: "cheap", context_length: 200_000 }] } }, 200_000],
    ["vLLM", { "/v1/models": { data: [{ id: "cheap", max_model_len: 16_384 }] } }, 16_384],
    ["llama.cpp", { ...bare, "/props": { default_generation_settings: { n_ctx: 8192 } } }, 8192],
    ["Ollama", { ...bare, "/api/ps": { models: [{ name: "cheap:latest", context_length: 32_768 }] } }, 32_768],
    ["an Ollama that does not tell", { ...bare, "/api/ps": { models: [] } }, 4096],
    [
      "LM Studio",
      {
        ...bare,
        "/api/v1/models": {
          models: [{ key: "cheap", loaded_instances: [{ id: "a", config: { context_length: 12_000 } }] }],
        },
      },
      12_000,
    ],
    ["an endpoint with only chat completions", {}, 64_000],
  ])("is found for %s", async (_, routes, window) => {
    expect(await connect(await startModelWith({ routes })).models.window("cheap")).toBe(window);
  });

  test.each([
    ["names its size", { message: "Too big", type: "exceed_context_size_error", n_ctx: 8000 }],
    ["names it in prose", { message: "This model's maximum context length is 8000 tokens." }],
    ["does not name it", { message: "Prompt is too long" }],
  ])("is learnt from a refusal that %s, and the cut is traced", async (_, error) => {
    const model = await startModel(({ text }) => (text.length > 32_000 ? refuses(400, error) : says("Hello.")));
    const { models, traced } = connect(model);
    expect(await models.text({ ...question, prompt: `Start. ${"word ".repeat(12_000)}End.` })).toBe("Hello.");
    expect(model.requests.at(-1).last).toMatch(/^Start.*left out.*End\.$/s);
    expect(traced).toContainEqual(expect.stringContaining("of a prompt was left out"));
    expect(await models.window("cheap")).toBeLessThan(13_000);
  });
});

test("tasks that overflow at the same moment learn the window once", async () => {
  const tooLong = refuses(400, "This model's maximum context length is 8000 tokens.");
  const { models } = connect(await startModel(({ text }) => (text.length > 32_000 ? tooLong : says("Hello."))));
  await Promise.all([1, 2, 3, 4].map(() => models.text({ ...question, prompt: "word ".repeat(12_000) })));
  expect(await models.window("cheap")).toBe(8000);
});

describe("OpenRouter", () => {
  test("only Anthropic's models are sent a cache marker, and a task stays on one provider", async () => {
    const model = await startModel(() => says("Hello."));
    const { models } = connect(model, openRouter(model));
    await models.converse(conversation());
    await models.converse({ ...conversation(), tier: "strong" });
    await connect(model).models.converse(conversation());
    expect(model.requests.map((request) => request.cache_control?.type)).toEqual(["ephemeral", undefined, undefined]);
    const session = model.requests[0].session_id;
    expect(model.requests.map((request) => request.session_id)).toEqual([expect.any(String), session, undefined]);
  });

  test("reasoning details go back whole", async () => {
    const block = { type: "reasoning.text", index: 0 };
    const sealed = { type: "reasoning.encrypted", index: 1, data: "abc" };
    const reasoning_details = [
      { ...block, text: "Look " },
      { ...block, text: "first." },
      { ...block, signature: "s" },
      sealed,
    ];
    const model = await startModel(calls("look", {}, { extras: { reasoning_details } }), says("Seen."));
    const { models } = connect(model, openRouter(model));
    const reply = await models.converse(conversation());
    await models.converse(
      conversation({ role: "assistant", ...reply }, { role: "tool", call: reply.calls[0], text: "Sky." }),
    );
    expect(model.requests[1].messages[2].reasoning_details).toEqual([
      { ...block, text: "Look first.", signature: "s" },
      sealed,
    ]);
  });

  test("a search gives the pages that were really found, not the links that the model wrote", async () => {
    const annotations = [
      { type: "url_citation", url_citation: { url: "https://a.example/", title: "A", content: "Text" } },
    ];
    const model = await startModel(says("[Made up](https://b.example/)", { extras: { annotations }, cost: 0.007 }));
    const { models, settled } = connect(model, openRouter(model));
    expect(await models.search("tides")).toEqual([{ url: "https://a.example/", title: "A", snippet: "Text" }]);
    expect(model.requests[0].tools).toMatchObject([{ type: "openrouter:web_search" }]);
    expect(settled).toMatchObject([{ usd: 0.007 }]);
  });

  test("a model that answers without searching is asked once more, and never passed off as having found nothing", async () => {
    const model = await startModel(() => says("I know this already."));
    await expect(connect(model, openRouter(model)).models.search("tides")).rejects.toMatchObject({
      code: "search-not-made",
    });
    expect(model.requests).toHaveLength(2);
  });

  test("its search goes to OpenRouter with its own key, beside a local model", async () => {
    const annotations = [{ url_citation: { url: "https://a.example/" } }];
    const [local, hosted] = [
      await startModel(),
      await startModelWith({ root: "/api/v1" }, says("A.", { extras: { annotations } })),
    ];
    reroute(PROVIDERS.openrouter.baseUrl, new URL(hosted.baseUrl).origin);
    const { models } = connect(local, { search: { backend: "openrouter", apiKey: "sk-or-search" } });
    expect(await models.search("tides")).toHaveLength(1);
    expect([hosted.requests[0].headers.authorization, local.requests]).toEqual(["Bearer sk-or-search", []]);
  });

  test("its search is not sent to another provider, which would answer without searching", async () => {
    const { baseUrl, requests } = await startModel();
    const elsewhere = { endpoint: { baseUrl, provider: "anthropic", apiKey: "k" }, search: { backend: "openrouter" } };
    const refused = { fix: expect.stringContaining("OPENROUTER_API_KEY") };
    await expect(connect({ baseUrl }, elsewhere).models.search("tides")).rejects.toMatchObject(refused);
    expect(requests).toEqual([]);
  });

  test("a search that ran and found nothing is paid for once", async () => {
    const model = await startModel(says("Nothing.", { usageExtras: { server_tool_use: { web_search_requests: 1 } } }));
    expect(await connect(model, openRouter(model)).models.search("tides")).toEqual([]);
  });

  test.each([
    ["the user's own provider key", true, 0.038],
    ["OpenRouter's credit", false, 0.002],
  ])("what is spent on %s is counted once", async (_, is_byok, usd) => {
    const usageExtras = { is_byok, cost_details: { upstream_inference_cost: 0.036 } };
    const model = await startModel(says("Hello.", { cost: 0.002, usageExtras }));
    const { models, settled } = connect(model, openRouter(model));
    await models.text(question);
    expect(settled).toMatchObject([{ usd: expect.closeTo(usd, 6) }]);
  });
});
