// OpenRouter's chat completions, with Claude behind them: https://openrouter.ai/docs/api_reference/overview
// Parameters that it does not know are ignored, so most refusals are Anthropic's, passed on.
import { piecesOf, REASONING_TOKENS, THOUGHT } from "../conversation.ts";
import { demand, Refusal } from "../refusal.ts";
import { anthropicGrammarFault, anthropicToolFault } from "../schema-rules.ts";
import { chat, functionsOf, partsOf, segmentsOf } from "./chat.ts";
import { CLAUDE_MAX_OUTPUT, checkCacheMarkers, checkClaudePictures } from "./claude-limits.ts";
import { signThinking, validThinking } from "./claude-thinking.ts";

/** US dollars for a million tokens in and out, from third-party reports. */
const PRICES = { haiku: [0.1, 0.5], sonnet: [2, 10], opus: [4, 20] };

export const openrouter = chat({
  check: (call, server) => passedOn(() => checkForClaude(call, server)),
  checkSize,
  reasoning,
  usage,
  callId: (number, index) => `toolu_01${number}x${index}`,
  alwaysSendsUsage: true,
  keepAlive: ": OPENROUTER PROCESSING\n\n",
});

export function openrouterError(code, message, details = {}) {
  return { error: { message, ...details, code } };
}

function pricesOf(model) {
  const [input, output] = PRICES[/haiku|opus/.exec(model)?.[0] ?? "sonnet"].map((price) => price / 1e6);
  return { prompt: input, completion: output, input_cache_read: input * 0.1, input_cache_write: input * 1.25 };
}

export function openrouterListing(id, window) {
  return {
    id,
    name: id,
    context_length: window,
    architecture: { input_modalities: ["text", "image", "file"], output_modalities: ["text"] },
    pricing: Object.fromEntries(Object.entries(pricesOf(id)).map(([kind, price]) => [kind, price.toFixed(12)])),
    top_provider: { context_length: window, max_completion_tokens: CLAUDE_MAX_OUTPUT },
    supported_parameters: ["max_tokens", "reasoning", "response_format", "structured_outputs", "tool_choice", "tools"],
  };
}

/** The upstream's own words are only in `metadata.raw`. */
function passedOn(check) {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const raw = JSON.stringify({ type: "error", error: { type: "invalid_request_error", message: error.message } });
    const metadata = { error_type: "invalid_request", provider_name: "Anthropic", raw };
    throw new Refusal(400, error.message, {}, openrouterError(400, "Provider returned error", { metadata }));
  }
}

function checkForClaude({ body }, { issued }) {
  const { messages, tools = [] } = body;
  for (const [index, { parameters }] of functionsOf(body).entries()) {
    const fault = anthropicToolFault(parameters);
    demand(!fault, `tools.${index}.custom.input_schema: ${fault}`);
  }
  // That a schema without `strict` is spared these rules is unconfirmed.
  const format = body.response_format?.json_schema;
  const fault = format?.strict && anthropicGrammarFault(format.schema);
  demand(!fault, `output_config.format.schema: ${fault}`);
  for (const message of messages.filter(({ role, tool_calls }) => role !== "tool" && !tool_calls)) {
    const isEmpty = partsOf(message).some(({ type, text }) => type === "text" && !text.trim());
    demand(!isEmpty, "messages: text content blocks must be non-empty");
  }
  const before = (index) => [...tools, ...messages.slice(0, index).flatMap(segmentsOf)];
  checkCacheMarkers(body, before(messages.length));

  // The pieces of a stream may come back as they were sent, or joined.
  const blocks = messages.flatMap(({ reasoning_details: details }, index) => {
    if (!details?.length) return [];
    const thinking = details.map(({ text }) => text ?? "").join("");
    const signature = details.findLast((detail) => detail.signature)?.signature;
    return { at: `messages.${index}.content.0`, thinking, signature, prefix: before(index) };
  });
  // That a block is bound to its conversation through OpenRouter too is unconfirmed, but likely.
  const signatures = validThinking(issued, blocks);
  return { reasoned: signatures.length, lastSignature: signatures.at(-1) };
}

function checkSize({ pictures, inputTokens, maxTokens = 0 }, { window }) {
  demand(
    inputTokens + maxTokens <= window,
    `This endpoint's maximum context length is ${window} tokens. However, you requested about ${inputTokens + maxTokens} tokens (${inputTokens} of text input, ${maxTokens} in the output). Please reduce the length of either one.`,
    { metadata: { error_type: "context_length_exceeded" } },
  );
  passedOn(() => checkClaudePictures(pictures));
}

function reasoning({ segments, lastSignature }, { reasoning: thinking = THOUGHT }, { issued }) {
  const signature = signThinking(issued, { thinking, prefix: segments, previous: lastSignature });
  const detail = (fields) => [{ type: "reasoning.text", ...fields, format: "anthropic-claude-v1", index: 0 }];
  return {
    deltas: [
      ...piecesOf(thinking, 20).map((text) => ({ reasoning: text, reasoning_details: detail({ text }) })),
      { reasoning_details: detail({ signature }) },
    ],
    whole: { reasoning: thinking, reasoning_details: detail({ text: thinking, signature }) },
  };
}

function usage({ prompt_tokens, completion_tokens }, request, answer, { cache }) {
  const { read, written } = cache.marked(request);
  const price = pricesOf(request.model);
  const cost =
    Math.max(0, prompt_tokens - read - written) * price.prompt +
    read * price.input_cache_read +
    written * price.input_cache_write +
    completion_tokens * price.completion;
  return {
    cost: answer.cost ?? cost,
    is_byok: false,
    cost_details: { upstream_inference_cost: answer.cost ?? cost },
    prompt_tokens_details: { cached_tokens: read, cache_write_tokens: written },
    completion_tokens_details: { reasoning_tokens: Math.min(completion_tokens, REASONING_TOKENS) },
  };
}
