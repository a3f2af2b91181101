// Anthropic's Messages API, as Claude 5.5 speaks it.
import { inputOf, namedEvent, pictureOf, piecesOf, THOUGHT } from "../conversation.ts";
import { demand, Refusal, unknownField } from "../refusal.ts";
import { anthropicGrammarFault, anthropicToolFault } from "../schema-rules.ts";
import { CLAUDE_MAX_OUTPUT, checkCacheMarkers, checkClaudePictures } from "./claude-limits.ts";
import { signThinking, validThinking } from "./claude-thinking.ts";

const BODY_FIELDS = `model messages max_tokens system tools tool_choice thinking output_config cache_control stream
  metadata stop_sequences temperature top_p top_k service_tier`;
const TOOL_FIELDS = "type name description input_schema cache_control strict eager_input_streaming input_examples";
const BLOCK_FIELDS = {
  user: {
    text: "type text cache_control citations",
    image: "type source cache_control",
    tool_result: "type tool_use_id content is_error cache_control",
  },
  assistant: {
    text: "type text cache_control citations",
    tool_use: "type id name input cache_control caller",
    thinking: "type thinking signature",
  },
};
const ERROR_TYPES = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};
const BINDING_BETA = "thinking-binding-controls-2026-08-01";

export const anthropic = { read, checkSize, reply };

export function anthropicError(status, message, details = {}) {
  const type = ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message, ...details }, request_id: "req_011CLoopback" };
}

const blocksOf = (content = []) => (typeof content === "string" ? [{ type: "text", text: content }] : content);
const ofType = (blocks, wanted) => blocks.filter(({ type }) => type === wanted);

function only(object, known, at = "") {
  const field = unknownField(object, known);
  demand(!field, `${at}${field}: Extra inputs are not permitted`);
}

function read({ body, headers, model }, { issued }) {
  checkSettings(body, headers, model);
  checkTools(body.tools ?? []);
  demand(body.messages?.length, "messages: at least one message is required");
  const system = blocksOf(body.system);
  for (const [index, block] of system.entries()) checkBlock(block, "user", `system.${index}`);
  const messages = body.messages.map((message) => ({ ...message, content: blocksOf(message.content) }));
  for (const index of messages.keys()) checkMessage(messages, index);

  const segments = [...(body.tools ?? []), ...system, ...messages.flatMap(({ content }) => content)];
  checkCacheMarkers(body, segments);
  const before = (block) => segments.slice(0, segments.indexOf(block)).filter(({ type }) => type !== "thinking");
  const thinking = messages.flatMap(({ content }, index) =>
    ofType(content, "thinking").map((block) => ({
      ...block,
      at: `messages.${index}.content.${content.indexOf(block)}`,
      prefix: before(block),
    })),
  );
  const dropsStale = body.thinking?.block_binding?.prefix_mismatch_behavior === "drop_block";
  const signatures = validThinking(issued, thinking, { dropsStale });
  return {
    messages: [said("system", system), ...messages.flatMap(commonMessagesOf)],
    toolNames: (body.tools ?? []).map(({ name }) => name),
    calls: ofType(segments, "tool_use").map(({ name, input }) => ({ name, input })),
    forbidsCalls: body.tool_choice?.type === "none",
    maxTokens: body.max_tokens,
    reasoned: signatures.length,
    lastSignature: signatures.at(-1),
    segments,
  };
}

function checkSettings(body, headers, model) {
  only(body, BODY_FIELDS);
  only(body.output_config, "effort format", "output_config.");
  const mayBind = headers["anthropic-beta"]?.includes(BINDING_BETA);
  only(body.thinking, `type display budget_tokens ${mayBind ? "block_binding" : ""}`, "thinking.");
  demand(Number.isInteger(body.max_tokens) && body.max_tokens > 0, "max_tokens: Field required");
  demand(
    body.max_tokens <= CLAUDE_MAX_OUTPUT,
    `max_tokens: ${body.max_tokens} > ${CLAUDE_MAX_OUTPUT}, which is the maximum allowed number of output tokens for ${model}`,
  );
  for (const field of ["temperature", "top_p", "top_k"]) {
    demand(body[field] === undefined, `\`${field}\` is deprecated for this model.`);
  }
  const isHaiku = model.includes("haiku");
  const type = body.thinking?.type;
  demand(!body.thinking || type, "thinking: Unable to extract tag using discriminator 'type'");
  demand(
    type !== "enabled" && (type !== "disabled" || isHaiku),
    `"thinking.type.${type}" is not supported for this model. Use "thinking.type.adaptive" and "output_config.effort" to control thinking behavior.`,
  );
  demand(
    isHaiku || !["any", "tool"].includes(body.tool_choice?.type),
    'tool_choice: type "tool" and "any" are not supported for this model.',
  );
  const fault = body.output_config?.format && anthropicGrammarFault(body.output_config.format.schema);
  demand(!fault, `output_config.format.schema: ${fault}`);
}

function checkTools(tools) {
  demand(new Set(tools.map(({ name }) => name)).size === tools.length, "tools: Tool names must be unique.");
  for (const [index, tool] of tools.entries()) {
    const at = `tools.${index}.custom.`;
    only(tool, TOOL_FIELDS, at);
    demand(/^[a-zA-Z0-9_-]{1,128}$/.test(tool.name), `${at}name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`);
    const fault = anthropicToolFault(tool.input_schema) ?? (tool.strict && anthropicGrammarFault(tool.input_schema));
    demand(!fault, `${at}input_schema: ${fault}`);
  }
}

function checkMessage(messages, index) {
  const { role, content } = messages[index];
  const at = `messages.${index}`;
  only(messages[index], "role content", `${at}.`);
  demand(
    role in BLOCK_FIELDS,
    `messages: Unexpected role "${role}". The Messages API accepts a top-level \`system\` parameter, not "${role}" as an input message role.`,
  );
  demand(
    content.length,
    `${at}: all messages must have non-empty content except for the optional final assistant message`,
  );
  for (const [place, block] of content.entries()) checkBlock(block, role, `${at}.content.${place}`);

  const callsIn = (message) => ofType(message?.content ?? [], "tool_use").map(({ id }) => id);
  for (const { tool_use_id: id } of ofType(content, "tool_result")) {
    demand(
      callsIn(messages[index - 1]).includes(id),
      `${at}.content.0: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
    );
  }
  const calls = callsIn(messages[index]);
  const earlier = messages.slice(0, index).flatMap(callsIn);
  demand(!calls.some((id) => earlier.includes(id)), `${at}: \`tool_use\` ids must be unique`);
  // Results must also come before anything else in their message.
  const answered = (messages[index + 1]?.content ?? []).slice(0, calls.length).map((block) => block.tool_use_id);
  const open = calls.filter((id) => !answered.includes(id));
  demand(
    !open.length,
    `${at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${open.join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
  );
  if (role !== "assistant") return;
  demand(content.at(-1).type !== "thinking", `${at}: The final block in an assistant message cannot be \`thinking\`.`);
  demand(
    index < messages.length - 1,
    "This model does not support assistant message prefill. The conversation must end with a user message.",
  );
}

function checkBlock(block, role, at) {
  const fields = BLOCK_FIELDS[role][block.type];
  demand(fields, `${at}: Input tag '${block.type}' found using 'type' does not match any of the expected tags`);
  only(block, fields, `${at}.${block.type}.`);
  if (block.type === "text") {
    demand(block.text, "messages: text content blocks must be non-empty");
    demand(block.text.trim(), "messages: text content blocks must contain non-whitespace text");
  }
  if (block.type === "tool_use") {
    demand(/^[a-zA-Z0-9_-]+$/.test(block.id), `${at}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`);
    demand(block.input?.constructor === Object, `${at}.tool_use.input: Input should be a valid dictionary`);
  }
  if (block.type === "tool_result") {
    demand(
      block.content?.length || !block.is_error,
      `${at}.tool_result: content cannot be empty if \`is_error\` is true`,
    );
    if (Array.isArray(block.content)) for (const inner of block.content) checkBlock(inner, role, `${at}.content`);
  }
}

function said(role, blocks) {
  const texts = ofType(blocks, "text").map(({ text }) => text);
  const pictures = ofType(blocks, "image").map(({ source }) => pictureOf(source.media_type, source.data));
  return { role, text: texts.join("\n"), pictures };
}

function commonMessagesOf({ role, content }) {
  const results = ofType(content, "tool_result").map((result) => said("tool", blocksOf(result.content)));
  return results.length === content.length ? results : [...results, said(role, content)];
}

function checkSize({ bytes, pictures, inputTokens }, { window }) {
  if (bytes > 32 * 1024 * 1024) throw new Refusal(413, "Request exceeds the maximum size");
  checkClaudePictures(pictures);
  demand(inputTokens <= window, `prompt is too long: ${inputTokens} tokens > ${window} maximum`);
}

function reply(request, answer, { cache, issued }) {
  const { body, segments, lastSignature } = request;
  // Unless a summary is asked for, the block comes empty, and must be sent back all the same.
  const thinking = answer.reasoning ?? (body.thinking?.display === "summarized" ? THOUGHT : "");
  const prefix = segments.filter(({ type }) => type !== "thinking");
  const signature = signThinking(issued, { thinking, prefix, previous: lastSignature });
  const deltas = (type, field, whole) => piecesOf(whole, answer.pieceSize).map((piece) => ({ type, [field]: piece }));
  const blocks = [
    body.thinking?.type !== "disabled" && {
      start: { type: "thinking", thinking: "", signature: "" },
      deltas: [...deltas("thinking_delta", "thinking", thinking), { type: "signature_delta", signature }],
      end: { thinking, signature },
    },
    answer.text && {
      start: { type: "text", text: "" },
      deltas: deltas("text_delta", "text", answer.text),
      end: { text: answer.text },
    },
    ...answer.calls.map((call, index) => ({
      start: { type: "tool_use", id: `toolu_01${answer.number}x${index}`, name: call.name, input: {} },
      deltas: deltas("input_json_delta", "partial_json", call.arguments),
      end: { input: inputOf(call) ?? {} },
    })),
  ].filter(Boolean);

  const { read, written } = cache.marked(request);
  const usage = {
    // Unlike the others, Anthropic does not count cached tokens as input.
    input_tokens: answer.usage?.input ?? request.inputTokens - read - written,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written,
    output_tokens: answer.outputTokens,
  };
  const natural = answer.calls.length ? "tool_use" : "end_turn";
  const reason = answer.finish === "content_filter" ? "refusal" : natural;
  const stop = { stop_reason: answer.cut ? "max_tokens" : reason, stop_sequence: null };
  const message = { id: `msg_01${answer.number}`, type: "message", role: "assistant", model: request.model };
  const events = [
    { type: "message_start", message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
    { type: "ping" },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: "content_block_start", index, content_block: start },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
  ];
  // A stream that breaks does so inside its last block.
  if (answer.error || answer.ending) events.pop();
  return {
    whole: { ...message, content: blocks.map(({ start, end }) => ({ ...start, ...end })), ...stop, usage },
    events: events.map(namedEvent),
    closing: [{ type: "message_delta", delta: stop, usage }, { type: "message_stop" }].map(namedEvent),
    failure: ({ code, message }) => namedEvent(anthropicError(code, message)),
  };
}
