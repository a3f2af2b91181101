// Servers that a user reaches as "OpenAI-compatible", each with its own departures from that.
import { digestOf, piecesOf, THOUGHT } from "./conversation.ts";
import { bearerOf, HOSTED, modelList } from "./hosted.ts";
import { demand, Refusal, unknownField } from "./refusal.ts";
import { llamaCppFault } from "./schema-rules.ts";
import { chat, checkWindow, functionsOf, partsOf } from "./wires/chat.ts";
import { openaiError } from "./wires/openai-rules.ts";

const everyTier = (model) => ({ cheap: model, standard: model, strong: model, vision: model });
const COMMON_FIELDS = `model messages tools tool_choice parallel_tool_calls response_format stream max_tokens temperature
  top_p stop n presence_penalty frequency_penalty reasoning_effort`;
const MESSAGE_FIELDS = "role content name tool_calls tool_call_id";

/** `listed` is what the list of models says of each, and `routes` the JSON of any other paths. */
function compatible({ root = "/v1", wire, listed = () => ({}), routes = () => ({}), ...own }) {
  return {
    provider: "compatible",
    root,
    apiKey: "loopback-key-0123456789abcdef",
    window: 131_072,
    error: openaiError,
    unknownModel: HOSTED.openai.unknownModel,
    route({ path, headers }, server) {
      const json = { [`${root}/models`]: modelList(server.known, listed(server)), ...routes(server) }[path];
      if (!json && path !== `${root}/chat/completions`) return;
      if (server.apiKey && bearerOf(headers) !== server.apiKey) {
        throw new Refusal(401, "Invalid API Key", { code: "invalid_api_key" });
      }
      return { json, wire };
    },
    ...own,
  };
}

function reasoningIn(field) {
  return (_request, { reasoning = THOUGHT }) => ({
    deltas: piecesOf(reasoning, 20).map((piece) => ({ [field]: piece })),
    whole: { [field]: reasoning },
  });
}

const countReasoned = ({ messages }) => ({ reasoned: messages.filter((one) => one.reasoning_content?.trim()).length });

// The limits and their wording are from third-party reports.
const groq = chat({
  reasoning: reasoningIn("reasoning"),
  check({ body }) {
    const field = unknownField(
      body,
      `${COMMON_FIELDS} stream_options max_completion_tokens seed user reasoning_format`,
    );
    demand(!field, `property '${field}' is unsupported`);
    for (const [index, message] of body.messages.entries()) {
      const extra = unknownField(message, `${MESSAGE_FIELDS} reasoning`);
      demand(
        !extra,
        `'messages.${index}' : for 'role:${message.role}' the following must be satisfied[('messages.${index}' : property '${extra}' is unsupported)]`,
      );
    }
  },
  checkSize(request, server) {
    const { model, pictures, inputTokens, maxTokens = 0 } = request;
    const { maxPictures, tokensPerMinute } = server;
    demand(
      pictures.length <= maxPictures,
      `Too many images provided.  This model supports up to ${maxPictures} images`,
    );
    if (inputTokens + maxTokens > tokensPerMinute) {
      throw new Refusal(
        413,
        `Request too large for model \`${model}\` in organization \`org_01\` service tier \`on_demand\` on tokens per minute (TPM): Limit ${tokensPerMinute}, Requested ${inputTokens + maxTokens}, please reduce your message size and try again.`,
        { type: "tokens", code: "rate_limit_exceeded" },
      );
    }
    checkWindow(request, server);
  },
});

// The order of roles and the form of ids are those of the validator in mistral-common.
const mistral = chat({
  callId: (number, index) => digestOf([number, index]).replace(/\W/g, "").slice(0, 9),
  alwaysSendsUsage: true,
  check({ body }) {
    forbidExtra(body, `${COMMON_FIELDS} random_seed safe_prompt prompt_mode prompt_cache_key`, ["body"]);
    const outOfOrder = { type: "invalid_request_message_order", code: "3230" };
    const MAY_FOLLOW = {
      system: /system|user|assistant/,
      user: /system|user|assistant/,
      assistant: /user|assistant|tool/,
      tool: /assistant|tool/,
    };
    for (const [index, message] of body.messages.entries()) {
      const { role, content, tool_calls = [] } = message;
      const previous = body.messages[index - 1]?.role;
      forbidExtra(message, `${MESSAGE_FIELDS} prefix`, ["body", "messages", index, role]);
      demand(
        !previous || MAY_FOLLOW[previous].test(role),
        `Unexpected role '${role}' after role '${previous}'`,
        outOfOrder,
      );
      demand(
        role !== "assistant" || content?.length || tool_calls.length,
        "Assistant message must have either content or tool_calls, but not none.",
        { type: "invalid_request_assistant_message", code: "3240" },
      );
      for (const { id } of tool_calls) {
        demand(/^[a-zA-Z0-9]{9}$/.test(id), `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`, {
          type: "invalid_function_call",
          code: "3280",
        });
      }
    }
    const last = body.messages.at(-1).role;
    demand(
      /user|tool/.test(last),
      `Expected last role User or Tool (or Assistant with prefix True) for serving but got ${last}`,
      outOfOrder,
    );
  },
  checkSize(request, server) {
    demand(
      request.pictures.length <= server.maxPictures,
      `Total number of images exceeds the maximum allowed of ${server.maxPictures}.`,
      { type: "invalid_request_invalid_args", code: "3051" },
    );
    checkWindow(request, server);
  },
});

function mistralError(_status, message, details = {}) {
  return { object: "error", message, type: "invalid_request_error", param: null, code: null, ...details };
}

/** Here Mistral's `message` is an object. */
function forbidExtra(object, known, place) {
  const field = unknownField(object, known);
  if (!field) return;
  const detail = [
    { type: "extra_forbidden", loc: [...place, field], msg: "Extra inputs are not permitted", input: object[field] },
  ];
  throw new Refusal(422, `${field}: Extra inputs are not permitted`, {}, mistralError(422, { detail }));
}

// https://api-docs.deepseek.com/guides/thinking_mode
const deepseek = chat({
  reasoning: reasoningIn("reasoning_content"),
  alwaysSendsUsage: true,
  check({ body }) {
    const details = { code: "invalid_request_error" };
    demand(body.response_format?.type !== "json_schema", "This response_format type is unavailable now", details);
    for (const [index, message] of body.messages.entries()) {
      demand(
        !partsOf(message).some((part) => part.image_url),
        `Failed to deserialize the JSON body into the target type: messages[${index}]: unknown variant \`image_url\`, expected \`text\``,
        details,
      );
      // Reports differ on whether an empty string will do, so it does not here.
      demand(
        !body.tools?.length || message.role !== "assistant" || message.reasoning_content,
        "The `reasoning_content` in the thinking mode must be passed back to the API.",
        details,
      );
    }
    return countReasoned(body);
  },
  usage({ prompt_tokens }, request, _answer, { cache }) {
    const { read } = cache.automatic(request, 64);
    return {
      prompt_cache_hit_tokens: read,
      prompt_cache_miss_tokens: prompt_tokens - read,
      prompt_tokens_details: { cached_tokens: read },
    };
  },
});

// https://github.com/ggml-org/llama.cpp/blob/master/tools/server/README.md
const llamacpp = chat({
  reasoning: reasoningIn("reasoning_content"),
  check({ body }, { flag }) {
    const schemas = [
      ...functionsOf(body).map(({ parameters }) => parameters),
      body.response_format?.json_schema?.schema,
    ];
    for (const fault of schemas.map(llamaCppFault)) if (fault) flag(fault);
    return countReasoned(body);
  },
  checkSize({ inputTokens }, { window }) {
    demand(
      inputTokens < window,
      `request (${inputTokens} tokens) exceeds the available context size (${window} tokens), try increasing it`,
      { type: "exceed_context_size_error", n_prompt_tokens: inputTokens, n_ctx: window },
    );
  },
});

export const DIALECTS = {
  /** A server with no quirks, such as vLLM. Each tier's model is named after the tier. */
  compatible: compatible({
    wire: chat({ reasoning: reasoningIn("reasoning_content"), check: ({ body }) => countReasoned(body) }),
    models: { cheap: "cheap", standard: "standard", strong: "strong", vision: "vision" },
    listed: ({ window }) => ({ max_model_len: window }),
  }),
  groq: compatible({
    wire: groq,
    root: "/openai/v1",
    models: { ...everyTier("openai/gpt-oss-120b"), vision: "qwen/qwen3.8-27b" },
    listed: ({ window }) => ({ context_window: window }),
    defaultOutput: 2048,
    maxPictures: 3,
    tokensPerMinute: 8000,
  }),
  mistral: compatible({
    wire: mistral,
    models: everyTier("mistral-medium-latest"),
    listed: ({ window }) => ({ max_context_length: window }),
    maxPictures: 8,
    error: mistralError,
    unknownModel: (model) => new Refusal(400, `Invalid model: ${model}`, { type: "invalid_model", code: "1500" }),
  }),
  deepseek: compatible({
    wire: deepseek,
    models: { cheap: "deepseek-v4-flash", standard: "deepseek-v4-flash", strong: "deepseek-v4-pro" },
    unknownModel: () => new Refusal(400, "Model Not Exist", { code: "invalid_request_error" }),
  }),
  llamacpp: compatible({
    wire: llamacpp,
    apiKey: undefined,
    models: everyTier("qwen3.8-27b.gguf"),
    window: 32_768,
    error: (code, message, details) => ({ error: { code, message, type: "invalid_request_error", ...details } }),
    routes: ({ window }) => ({
      "/props": { default_generation_settings: { n_ctx: window }, chat_template_caps: { supports_tool_calls: true } },
    }),
  }),
  "openai-as-compatible": { ...HOSTED.openai, provider: "compatible" },
};
