// The servers are witnesses only if they can say no. Each case breaks one rule in a request that is otherwise sound.
import { describe, expect, test } from "vitest";
import { pngOfWidth } from "./pictures.ts";
import { calls, startProvider } from "./servers.ts";
import { secondRequestTo, send, soundRequestsFor } from "./sound-requests.ts";

const MARKER = { type: "ephemeral" };
const start = (name, options) => startProvider(name, () => calls("weather", { city: "Oslo" }), options);

/** Sets the field at a dotted path of the request. Without a value, the field is not sent. */
const set = (path, value) => (request) => {
  const steps = path.split(".");
  const holder = steps.slice(0, -1).reduce((object, step) => object[step], request);
  if (value === undefined) delete holder[steps.at(-1)];
  else holder[steps.at(-1)] = value;
};
const remove =
  (list, index, count = 1) =>
  ({ body }) =>
    body[list].splice(index, count);
const add =
  (list, item) =>
  ({ body }) =>
    body[list].push(item);
const show =
  (count, width = 4) =>
  ({ body }, name) =>
    soundRequestsFor(name).show(body, Array(count).fill(pngOfWidth(width).toString("base64")));
const objectOf = (properties, more) => ({ type: "object", properties, ...more });
const closed = (properties) => objectOf(properties, { additionalProperties: false });
const claudeFormat = (schema) => set("body.output_config", { format: { type: "json_schema", schema } });
const gptFormat = (schema, strict) =>
  set("body.text", { format: { type: "json_schema", name: "plan", schema, strict } });
const geminiCity = (schema) => set("body.tools.0.functionDeclarations.0.parameters.properties.city", schema);
const marked = (count) => Array(count).fill({ type: "text", text: "Rules.", cache_control: MARKER });
const manyOptional = Object.fromEntries(
  Array.from({ length: 25 }, (_, index) => [`field${index}`, { type: "string" }]),
);

const BREACHES = {
  anthropic: [
    ["no key", set("headers.x-api-key"), 401, "x-api-key header is required"],
    ["a wrong key", set("headers.x-api-key", "wrong"), 401, "invalid x-api-key"],
    ["no version", set("headers.anthropic-version"), 400, "anthropic-version"],
    ["another API's path", set("path", "/responses"), 404, "Invalid URL"],
    ["an unknown model", set("body.model", "claude-none"), 404, "model: claude-none"],
    ["an unknown field", set("body.response_format", {}), 400, "Extra inputs"],
    ["no output limit", set("body.max_tokens"), 400, "Field required"],
    ["too large an output limit", set("body.max_tokens", 128_001), 400, "maximum allowed"],
    ["a temperature", set("body.temperature", 0), 400, "temperature"],
    ["a forced tool", set("body.tool_choice", { type: "any" }), 400, "tool_choice"],
    ["a thinking budget", set("body.thinking", { type: "enabled", budget_tokens: 1024 }), 400, "adaptive"],
    ["block binding without its header", set("body.thinking", { type: "adaptive", block_binding: {} }), 400, "Extra"],
    ["an empty text block", set("body.messages.0.content", ""), 400, "non-empty"],
    ["a last word by the assistant", add("messages", { role: "assistant", content: "So" }), 400, "prefill"],
    ["an unanswered call", set("body.messages.2.content", "Go on."), 400, "without `tool_result`"],
    ["a result without a call", remove("messages", 1), 400, "unexpected `tool_use_id`"],
    ["a dot in a tool's name", set("body.tools.0.name", "a.b"), 400, "should match pattern"],
    ["a union at a tool's root", set("body.tools.0.input_schema.anyOf", [{}]), 400, "at the top level"],
    ["an open object in a reply", claudeFormat(objectOf({})), 400, "additionalProperties"],
    ["a bound in a reply", claudeFormat(closed({ a: { type: "integer", minimum: 1 } })), 400, "'minimum'"],
    ["25 optional fields in a reply", claudeFormat(closed(manyOptional)), 400, "too many optional"],
    ["five cache markers", set("body.system", marked(5)), 400, "maximum of 4"],
    ["altered thinking", set("body.messages.1.content.0.thinking", "Other."), 400, "Invalid `signature`"],
    ["thinking after the system prompt changed", set("body.system", "Other."), 400, "different conversation"],
    ["thinking after the tools changed", set("body.tools"), 400, "different conversation"],
    ["thinking after a message changed", set("body.messages.0.content", "Other."), 400, "different conversation"],
    ["a picture of 8,001 pixels", show(1, 8001), 400, "8000 pixels"],
    ["21 pictures of 2,001 pixels", show(21, 2001), 400, "many-image requests: 2000 pixels"],
  ],
  openai: [
    ["a wrong key", set("headers.authorization", "Bearer wrong"), 401, "Incorrect API key"],
    ["an unknown model", set("body.model", "gpt-none"), 404, "does not exist"],
    ["a field of chat completions", set("body.max_tokens", 100), 400, "Unknown parameter: 'max_tokens'"],
    ["too small an output limit", set("body.max_output_tokens", 5), 400, "below minimum"],
    ["too large an output limit", set("body.max_output_tokens", 128_001), 400, "too large"],
    ["a temperature", set("body.temperature", 0), 400, "temperature"],
    ["an unanswered call", remove("input", 3), 400, "No tool output found"],
    ["a result without a call", remove("input", 1, 2), 400, "No tool call found"],
    ["a dot in a tool's name", set("body.tools.0.name", "a.b"), 400, "does not match pattern"],
    ["a reply that is no object", gptFormat({ type: "array", items: {} }, false), 400, "must be a JSON Schema of"],
    ["an optional field in a strict reply", gptFormat(closed({ a: { type: "string" } }), true), 400, "Missing 'a'"],
    ["a tool that becomes strict unasked", set("body.tools.0.parameters.required"), 200, "strict to false"],
    ["a call without its reasoning", remove("input", 1), 400, "required 'reasoning' item"],
    ["reasoning without its encrypted text", set("body.input.1.encrypted_content"), 404, "not persisted"],
    [
      "a reference to what was not stored",
      set("body.input.1", { type: "item_reference", id: "rs_1" }),
      404,
      "not persisted",
    ],
    ["altered reasoning", set("body.input.1.encrypted_content", "other"), 400, "could not be verified"],
  ],
  azure: [
    ["a wrong key", set("headers.api-key", "wrong"), 401, "invalid subscription key"],
    ["an unknown deployment", set("body.model", "gpt-4o"), 404, "deployment for this resource does not exist"],
    ["a dated version on the v1 API", set("path", "/responses?api-version=2025-04-01-preview"), 400, "not supported"],
    ["no version on the dated API", set("path", "/../responses"), 404, "Resource not found"],
    ["too old a version", set("path", "/../responses?api-version=2024-10-21"), 400, "2025-03-01-preview and later"],
    ["51 pictures", show(51), 400, "images (50)"],
  ],
  google: [
    ["no key", set("headers.x-goog-api-key"), 403, "unregistered callers"],
    ["a wrong key", set("headers.x-goog-api-key", "wrong"), 400, "API key not valid"],
    ["an unknown model", set("path", "/models/gemini-none:generateContent"), 404, "is not found"],
    ["a misplaced field", set("body.maxOutputTokens", 100), 400, 'Unknown name "maxOutputTokens"'],
    ["too large an output limit", set("body.generationConfig", { maxOutputTokens: 65_537 }), 400, "supported range"],
    ["another API's role", set("body.contents.1.role", "assistant"), 400, "valid role"],
    ["an empty text", set("body.contents.0.parts.0.text", ""), 400, "must have one initialized field"],
    ["a call that opens the conversation", remove("contents", 0), 400, "immediately after a user turn"],
    ["an unanswered call", set("body.contents.2.parts", [{ text: "Go on." }]), 400, "number of function response"],
    ["a result without a call", remove("contents", 1), 400, "immediately after a function call"],
    ["a name that starts with a digit", set("body.tools.0.functionDeclarations.0.name", "1a"), 400, "function name"],
    ["propertyNames", geminiCity({ type: "object", propertyNames: {} }), 400, 'Unknown name "propertyNames"'],
    ["const", geminiCity({ const: "Oslo" }), 400, 'Unknown name "const"'],
    ["a list of types", geminiCity({ type: ["string", "null"] }), 400, "cannot start list"],
    ["an array without items", geminiCity({ type: "array" }), 400, "items: missing field"],
    [
      "a call without its signature",
      set("body.contents.1.parts.0.thoughtSignature"),
      400,
      "missing a thought_signature",
    ],
    ["an altered signature", set("body.contents.1.parts.0.thoughtSignature", "other"), 400, "Corrupted"],
  ],
  openrouter: [
    ["a wrong key", set("headers.authorization", "Bearer wrong"), 401, "User not found"],
    ["an unknown model", set("body.model", "none/none"), 400, "not a valid model ID"],
    ["more than the window holds", set("body.max_tokens", 1_000_000), 400, "maximum context length"],
    ["five cache markers", set("body.messages.0.content", marked(5)), 400, "maximum of 4"],
    [
      "reasoning without its signature",
      set("body.messages.2.reasoning_details.0.signature"),
      400,
      "Invalid `signature`",
    ],
    ["reasoning after a message changed", set("body.messages.1.content", "Other."), 400, "different conversation"],
    ["21 pictures of 2,001 pixels", show(21, 2001), 400, "2000 pixels"],
  ],
  compatible: [
    ["a wrong key", set("headers.authorization", "Bearer wrong"), 401, "Invalid API Key"],
    ["an unknown model", set("body.model", "none"), 404, "does not exist"],
    ["an unanswered call", remove("messages", 3), 400, "did not have response messages"],
    ["a result without a call", remove("messages", 2), 400, "must be a response"],
    ["a picture in a result", set("body.messages.3.content", [{ image_url: { url: "" } }]), 400, "only allowed"],
    ["a dot in a tool's name", set("body.tools.0.function.name", "a.b"), 400, "does not match pattern"],
  ],
  groq: [
    ["more than a minute's tokens", set("body.max_tokens", 8000), 413, "(TPM): Limit 8000"],
    ["four pictures", show(4), 400, "up to 3 images"],
    ["another server's reasoning", set("body.messages.2.reasoning_content", "Hm."), 400, "is unsupported"],
  ],
  mistral: [
    ["an unknown field", set("body.stream_options", { include_usage: true }), 422, "Extra inputs"],
    ["a user after a tool", add("messages", { role: "user", content: "Go on." }), 400, "'user' after role 'tool'"],
    ["a long call id", set("body.messages.2.tool_calls.0.id", "call_0123456789"), 400, "length of 9"],
    ["nine pictures", show(9), 400, "maximum allowed of 8"],
  ],
  deepseek: [
    ["a turn without its reasoning", set("body.messages.2.reasoning_content"), 400, "must be passed back"],
    ["a reply's schema", set("body.response_format", { type: "json_schema" }), 400, "unavailable"],
  ],
  llamacpp: [
    ["an empty schema", set("body.tools.0.function.parameters.additionalProperties", {}), 200, "only objects"],
    ["more than the window holds", set("body.messages.1.content", "word".repeat(33_000)), 400, "context size"],
  ],
};

describe.each(Object.keys(BREACHES))("the server for %s", (name) => {
  test("takes a sound conversation, and describes it as every other does", async () => {
    const server = await start(name);

    const { status } = await send(server, await secondRequestTo(server, name));

    expect({ status, refusals: server.refusals }).toEqual({ status: 200, refusals: [] });
    expect(server.requests).toMatchObject([
      { task: "Forecast", turn: 0, toolNames: ["weather"], model: server.models.standard },
      { task: "Forecast", turn: 1, last: "Rain.", pictures: [] },
    ]);
  });

  test.each(BREACHES[name])("objects to %s", async (_breach, commit, status, words) => {
    const server = await start(name);
    const request = await secondRequestTo(server, name);
    commit(request, name);

    const answer = await send(server, request);

    expect(server.refusals).toEqual([{ status, message: expect.stringContaining(words) }]);
    expect(answer.status).toBe(status);
  });
});

test("OpenAI refuses tools on chat completions", async () => {
  const server = await start("openai-as-compatible");

  const { status, reply } = await send(server, soundRequestsFor("compatible").first(server));

  expect({ status, reply }).toMatchObject({ status: 400, reply: { error: { param: "reasoning_effort" } } });
});

test("Anthropic takes a changed conversation if its thinking is left out, or may be dropped", async () => {
  const server = await start("anthropic");
  const request = await secondRequestTo(server, "anthropic");
  request.body.system = "Other.";
  const thinking = { type: "adaptive", block_binding: { prefix_mismatch_behavior: "drop_block" } };
  const headers = { ...request.headers, "anthropic-beta": "thinking-binding-controls-2026-08-01" };

  await send(server, { ...request, headers, body: { ...request.body, thinking } });
  request.body.messages[1].content.shift();
  await send(server, request);

  expect(server.refusals).toEqual([]);
  expect(server.requests.map(({ reasoned }) => reasoned)).toEqual([0, 0, 0]);
});

test("Groq stops at 2,048 tokens unless it is given a limit", async () => {
  const server = await startProvider("groq", () => calls("weather", { city: "Oslo".repeat(3000) }));
  const request = soundRequestsFor("groq").first(server);

  const unlimited = await send(server, request);
  const limited = await send(server, { ...request, body: { ...request.body, max_tokens: 4000 } });

  expect([unlimited, limited].map(({ reply }) => reply.choices[0].finish_reason)).toEqual(["length", "tool_calls"]);
});

const LONG = "Rules. ".repeat(3000);
const claudeWith = (more) => (body) => Object.assign(body, { system: LONG, ...more });
const claudeRead = ({ usage }) => usage.cache_read_input_tokens;
const gptWith = (instructions) => (body) => Object.assign(body, { instructions });
const gptRead = ({ usage }) => usage.input_tokens_details.cached_tokens;

test.each([
  ["anthropic", "a long prefix with a marker", true, claudeWith({ cache_control: MARKER }), claudeRead],
  ["anthropic", "a long prefix without a marker", false, claudeWith({}), claudeRead],
  ["openai", "a long prefix", true, gptWith(LONG), gptRead],
  ["openai", "a short prefix", false, gptWith("Rules."), gptRead],
])("at %s, whether %s is read from the cache is %s", async (name, _prefix, isCached, prepare, cachedIn) => {
  const server = await start(name);

  const { reply } = await send(server, await secondRequestTo(server, name, prepare));

  expect(cachedIn(reply) > 0).toBe(isCached);
});
