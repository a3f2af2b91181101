import { describe, expect, test, vi } from "vitest";
import { startCompanyNetwork } from "../../test/support/company-network.ts";
import { connect, conversation, openRouter, question } from "../../test/support/gateway.ts";
import {
  calls,
  cutOff,
  modelSettings,
  refuses,
  says,
  startModel,
  startModelWith,
} from "../../test/support/model-server.ts";
import { forgetProfile } from "./profile.ts";

const hello = says("Hello.");
const limitsOf = ({ requests }) => requests.map(({ max_tokens }) => max_tokens);

describe("refusals that pass by waiting", () => {
  const gemini = (details) => ({
    status: 429,
    body: [
      { error: { code: 429, message: "You exceeded your current quota.", status: "RESOURCE_EXHAUSTED", details } },
    ],
  });

  test("credit that other requests hold is waited for", async () => {
    const metadata = { reason: "in_flight_budget_exhausted", limit_source: "openrouter_in_flight_budget" };
    const model = await startModel(refuses(402, { code: 402, message: "Insufficient credits", metadata }), hello);
    expect(await connect(model, openRouter(model)).models.text(question)).toBe("Hello.");
    expect(limitsOf(model)).toEqual([32_000, 32_000]);
  });

  test("a wait that Gemini names in its body is kept to, and its message is shown without the JSON", async () => {
    const stop = new AbortController();
    const { models, traced } = connect(await startModel(gemini([{ retryDelay: "26s" }])), {}, { signal: stop.signal });
    const answer = models.text(question).catch((thrown) => thrown);
    await vi.waitUntil(() => traced.length > 0, { timeout: 60_000 });
    stop.abort("stopped");
    expect(await answer).toBe("stopped");
    expect(traced[0]).toMatch(/429: You exceeded your current quota\. Trying again in 26 s\.$/);
  });

  test("a day's quota is not waited for", async () => {
    const violations = [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel-FreeTier" }];
    const model = await startModel(() => gemini([{ violations }, { retryDelay: "1s" }]));
    await expect(connect(model).models.text(question)).rejects.toMatchObject({ code: "daily-quota" });
    expect(model.requests).toHaveLength(1);
  });

  test.each([
    ["not-in-plan", 429, "Quota exceeded for metric: free_tier_requests, limit: 0, model: gemini-pro"],
    ["no-credit", 400, "You have reached your specified API usage limits."],
  ])("%s is not mistaken for one of them", async (code, status, message) => {
    const model = await startModel(refuses(status, message));
    await expect(connect(model).models.text(question)).rejects.toMatchObject({ code, kind: "setup" });
  });

  test("a server's own fault is tried again, whatever of the request it repeats", async () => {
    const model = await startModel(refuses(503, 'No worker for {"max_tokens":900}'), hello);
    expect(await connect(model).models.text(question)).toBe("Hello.");
  });

  test("a rate limit is tried nine times, and a minute's spent allowance does not shrink the window", async () => {
    const spent = "Rate limit reached on tokens per minute (TPM): Limit 8000, Used 7000, Requested 2000.";
    const model = await startModel(() => refuses(429, spent));
    const { models } = connect(model);
    await expect(models.text(question)).rejects.toMatchObject({ code: "rate-limited" });
    expect([model.requests.length, await models.window("cheap")]).toEqual([9, 64_000]);
  });
});

describe("requests that must shrink", () => {
  const affords = (tokens) => (request) =>
    request.max_tokens > tokens
      ? refuses(402, `You requested up to ${request.max_tokens} tokens, but can only afford ${tokens}.`)
      : hello;

  test("low credit buys a shorter reply, for this task alone", async () => {
    const model = await startModel(affords(10_000));
    const { models } = connect(model, openRouter(model));
    await models.text(question);
    await models.text(question);
    await connect(model, openRouter(model)).models.text(question);
    expect(limitsOf(model)).toEqual([32_000, 9000, 9000, 32_000, 9000]);
  });

  const overweight = refuses(402, { message: "Too large", metadata: { reason: "weight_exceeds_budget" } });

  test.each([
    ["names too small a sum", affords(300), [32_000]],
    ["names none", () => overweight, [32_000, 16_000, 8000, 4000, 2000]],
  ])("a refusal that %s ends as out of credit, at the floor", async (_, script, limits) => {
    const model = await startModel(script);
    await expect(connect(model, openRouter(model)).models.text(question)).rejects.toMatchObject({ code: "no-credit" });
    expect(limitsOf(model)).toEqual(limits);
  });

  const overAllowance = (requested) =>
    refuses(413, {
      message: `Request too large on tokens per minute (TPM): Limit 8000, Requested ${requested}`,
      code: "rate_limit_exceeded",
    });

  test("a request that is larger than a minute's allowance is fitted to it, with its reply", async () => {
    const sizeOf = ({ text, max_tokens = 2048 }) => Math.ceil(text.length / 4) + max_tokens;
    const model = await startModel((request) => (sizeOf(request) > 8000 ? overAllowance(sizeOf(request)) : hello));
    expect(await connect(model).models.text({ ...question, prompt: "word ".repeat(12_000) })).toBe("Hello.");
    expect(model.requests).toHaveLength(2);
  });

  test.each([
    ["Request too large on input tokens per minute (ITPM): Limit 7000, Requested 9046", 7000],
    [
      "The prompt (length 24601) is longer than the maximum model length of 24576. It depends on the number of images.",
      24_576,
    ],
    ["`inputs` tokens + `max_new_tokens` must be <= 8193. Given: 1266 `inputs` tokens and 8000 `max_new_tokens`", 8193],
  ])("the window is taken from the refusal: %s", async (message, window) => {
    const { models } = connect(await startModel(refuses(400, message), hello));
    expect([await models.text(question), await models.window("cheap")]).toEqual(["Hello.", window]);
  });

  test("an allowance for replies shortens the reply, and leaves the window", async () => {
    const model = await startModel(refuses(429, "Request too large (OTPM): Limit 1000, Requested 1557."), hello);
    const { models } = connect(model);
    await models.text(question);
    expect([limitsOf(model), await models.window("cheap")]).toEqual([[undefined, 1000], 64_000]);
  });

  test("where nothing fits the allowance, the plan is named as the cause", async () => {
    const { models } = connect(await startModel(() => overAllowance(9000)));
    await expect(models.text(question)).rejects.toMatchObject({ problem: expect.stringContaining("Your plan") });
  });

  test("one bare refusal of a small request shrinks no window", async () => {
    const model = await startModel(refuses(413, ""), hello);
    const { models } = connect(model, { contextTokens: 128_000 });
    expect(await models.text(question)).toBe("Hello.");
    expect(await models.window("cheap")).toBe(128_000);
  });

  test("a window that one task had to guess is not put on another", async () => {
    const model = await startModel(({ text }) => (text.length > 100_000 ? refuses(413, "") : hello));
    const [first, second] = [1, 2].map(() => connect(model, { contextTokens: 128_000 }).models);
    await first.text({ ...question, prompt: "word ".repeat(26_000) });
    expect(await first.window("cheap")).toBeLessThan(40_000);
    expect(await second.window("cheap")).toBe(128_000);
  });
});

describe("the length of a reply", () => {
  const stopsAt2048 = ({ max_tokens }) => (max_tokens ? hello : cutOff(says("A report.", { usage: { output: 2048 } })));

  test("a server that stops early unless it is given a limit gets one from then on", async () => {
    const model = await startModel(stopsAt2048);
    expect(await connect(model).models.text(question)).toBe("Hello.");
    await connect(model).models.text(question);
    expect(limitsOf(model)).toEqual([undefined, 32_000, 32_000]);
  });

  test("the setting holds where the model's limit is not known", async () => {
    const routes = { "/v1/models": { data: [{ id: "cheap", top_provider: { max_completion_tokens: 9000 } }] } };
    const model = await startModelWith({ routes }, () => hello);
    const { models } = connect(model, { maxOutputTokens: 50_000 });
    await models.text({ ...question, tier: "strong" });
    await models.text(question);
    expect(limitsOf(model)).toEqual([50_000, 9000]);
  });

  test.each([
    ["max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens for claude-3-5-20241022", 8192],
    ["Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", 8192],
    ["`max_tokens` must be less than or equal to `16384`", 16_384],
    ["It has a maxOutputTokens value of 32000 but the range is from 1 (inclusive) to 8193 (exclusive).", 8192],
    ["max_tokens is too large", 16_000],
  ])("a limit is taken from the refusal: %s", async (message, limit) => {
    const model = await startModel(refuses(400, message), hello);
    await connect(model, { maxOutputTokens: 32_000 }).models.text(question);
    expect(limitsOf(model)).toEqual([32_000, limit]);
  });

  test("a number that may be the prompt's size becomes no other task's limit", async () => {
    const model = await startModel(
      refuses(400, "With 1266 in the prompt, max_tokens must be under 6900."),
      hello,
      hello,
    );
    for (const _ of [1, 2]) await connect(model, { maxOutputTokens: 8000 }).models.text(question);
    expect(limitsOf(model)).toEqual([8000, 4000, 8000]);
  });

  test("a server that knows the limit under its newer name gets that", async () => {
    const renamed = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
    const model = await startModel(refuses(400, renamed), hello);
    await connect(model, { maxOutputTokens: 5000 }).models.text(question);
    expect(model.requests[1]).toMatchObject({ max_completion_tokens: 5000 });
    expect(model.requests[1]).not.toHaveProperty("max_tokens");
  });
});

test.each(["anthropic", "compatible"])(
  "a call to %s takes the proxy, and a company's certificate is named",
  async (provider) => {
    const { asked } = await startCompanyNetwork();
    const endpoint = { provider, baseUrl: "https://llm.corp.example/v1", apiKey: "sk-made-up" };
    await expect(connect(endpoint, { endpoint }).models.text(question)).rejects.toMatchObject({
      kind: "setup",
      problem: expect.stringContaining("certificate is not trusted"),
      fix: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
    });
    expect(new Set(asked)).toEqual(new Set(["llm.corp.example:443"]));
  },
);

describe("a compatible server's own rules", () => {
  const madeUp = [
    { role: "assistant", text: "Done.", calls: [] },
    { role: "user", content: "Go on." },
  ];
  const afterACall = async (model) => {
    const { models } = connect(model);
    const reply = await models.converse(conversation());
    // The conversation outlasts what the process remembers of its model.
    forgetProfile(modelSettings(model).endpoint, "cheap");
    const result = { role: "tool", call: reply.calls[0], text: "Sky." };
    await models.converse(conversation({ role: "assistant", ...reply }, result, ...madeUp));
    return model.requests.at(-1).messages.filter(({ role }) => role === "assistant");
  };

  test("one that writes reasoning_content gets it back on every turn", async () => {
    const turns = await afterACall(await startModel(calls("look", {}, { reasoning: "Hm." }), hello));
    expect(turns.map((turn) => turn.reasoning_content)).toEqual(["Hm.", " "]);
  });

  test("one that reasons under another name is not sent that field", async () => {
    const turns = await afterACall(await startModel(calls("look", {}, { extras: { reasoning: "Hm." } }), hello));
    expect(turns.map((turn) => turn.reasoning_content)).toEqual([undefined, undefined]);
  });

  test("Gemini's signature goes back with its call", async () => {
    const extra_content = { google: { thought_signature: "signed" } };
    const tool_calls = [{ index: 0, id: "a", function: { name: "look", arguments: "{}" }, extra_content }];
    const turns = await afterACall(await startModel({ extras: { tool_calls }, finish: "tool_calls" }, hello));
    expect(turns[0].tool_calls).toMatchObject([{ extra_content }]);
  });

  test("a schema says `true` for anything, and nothing of its keys' names", async () => {
    const model = await startModel(hello);
    const record = { type: "object", propertyNames: { type: "string" }, additionalProperties: {} };
    const properties = { steps: { type: "array", items: record }, propertyNames: { type: "object", properties: {} } };
    const tools = [{ name: "look", description: "Look.", parameters: { type: "object", properties } }];
    await connect(model).models.converse({ ...conversation(), tools });
    expect(model.requests[0].tools[0].function.parameters.properties).toEqual({
      steps: { type: "array", items: { type: "object", additionalProperties: true } },
      propertyNames: { type: "object", properties: {} },
    });
  });

  test("a key in the address's query is in no message", async () => {
    const model = await startModelWith({ query: "?code=open-sesame" }, refuses(401));
    const { problem } = await connect(model)
      .models.text(question)
      .catch((thrown) => thrown);
    expect(problem).toMatch(/\/v1 did not accept/);
  });

  test("a query in the address stays at its end", async () => {
    const routes = { "/v1/models?api-version=7": { data: [{ id: "cheap", context_length: 9000 }] } };
    const { models } = connect(await startModelWith({ routes, query: "?api-version=7" }, hello));
    expect([await models.text(question), await models.window("cheap")]).toEqual(["Hello.", 9000]);
  });
});
