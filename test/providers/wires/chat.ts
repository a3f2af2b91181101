// Chat completions, with the rules that all who speak it share.
import { dataEvent, inputOf, pictureAt, piecesOf, TOOL_NAME } from "../conversation.ts";
import { demand } from "../refusal.ts";

const ROLES = ["system", "developer", "user", "assistant", "tool"];

/**
 * The wire of one dialect, which may give:
 * - `check(call, server)`: its own rules, returning what it adds to the request's description;
 * - `checkSize(request, server)`;
 * - `reasoning(request, answer, server)`: `{ deltas, whole }`, the fields that carry its reasoning;
 * - `usage(counts, request, answer, server)`: what it adds to the counts of tokens;
 * - `callId(number, index)`, `alwaysSendsUsage` and `keepAlive`.
 */
export function chat(dialect = {}) {
  return {
    read: (call, server) => read(call, server, dialect),
    checkSize: dialect.checkSize ?? checkWindow,
    reply: (request, answer, server) => reply(request, answer, server, dialect),
  };
}

export const partsOf = ({ content }) =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
export const functionsOf = (body) => (body.tools ?? []).flatMap((tool) => tool.function ?? []);

export function checkWindow({ inputTokens, maxTokens = 0 }, { window }) {
  demand(
    inputTokens + maxTokens <= window,
    `This model's maximum context length is ${window} tokens. However, you requested ${inputTokens + maxTokens} tokens (${inputTokens} in the messages, ${maxTokens} in the completion). Please reduce the length of the messages or completion.`,
    { code: "context_length_exceeded" },
  );
}

function read(call, server, dialect) {
  const { body } = call;
  demand(body.messages?.length, "Invalid 'messages': empty array. Expected an array with minimum length 1.");
  const own = dialect.check?.(call, server);
  for (const [index, { name }] of functionsOf(body).entries()) {
    demand(TOOL_NAME.test(name), `Invalid 'tools[${index}].function.name': string does not match pattern.`);
  }
  demand(body.tools?.length || !body.tool_choice, "'tool_choice' is only allowed when 'tools' are specified.");
  demand(
    body.stream || !body.stream_options,
    "The 'stream_options' parameter is only allowed when 'stream' is enabled.",
  );
  for (const index of body.messages.keys()) checkMessage(body.messages, index);
  return {
    messages: body.messages.map(commonMessageOf),
    toolNames: functionsOf(body).map(({ name }) => name),
    name: body.response_format?.json_schema?.name,
    calls: body.messages
      .flatMap((message) => message.tool_calls ?? [])
      .map(({ function: call }) => ({ name: call.name, input: inputOf(call) })),
    forbidsCalls: body.tool_choice === "none",
    maxTokens: body.max_completion_tokens ?? body.max_tokens,
    reasoned: 0,
    segments: [...(body.tools ?? []), ...body.messages.flatMap(segmentsOf)],
    ...own,
  };
}

function checkMessage(messages, index) {
  const { role, content, tool_calls: calls, tool_call_id } = messages[index];
  demand(ROLES.includes(role), `Invalid value: '${role}'.`, { param: `messages[${index}].role` });
  demand((content ?? calls?.[0]) !== undefined, "Invalid value for 'content': expected a string, got null.");
  demand(calls?.length !== 0, `Invalid 'messages[${index}].tool_calls': empty array.`);
  demand(
    role === "user" || !partsOf(messages[index]).some((part) => part.image_url),
    `Invalid 'messages[${index}]'. Image URLs are only allowed for messages with role 'user', but this message with role '${role}' contains an image URL.`,
  );
  if (role === "tool") {
    const asking = messages.slice(0, index).findLast((message) => message.role !== "tool");
    demand(
      asking?.tool_calls?.some(({ id }) => id === tool_call_id),
      "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'.",
    );
  }
  const answered = messages.slice(index + 1, index + 1 + (calls?.length ?? 0)).map((next) => next.tool_call_id);
  const open = (calls ?? []).map(({ id }) => id).filter((id) => !answered.includes(id));
  demand(
    !open.length,
    `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${open.join(", ")}`,
  );
}

function commonMessageOf(message) {
  const parts = partsOf(message);
  return {
    role: message.role.replace("developer", "system"),
    text: parts.flatMap((part) => part.text ?? []).join("\n"),
    pictures: parts.flatMap(({ image_url }) => (image_url ? pictureAt(image_url.url ?? image_url) : [])),
  };
}

/** A message as the blocks that a cache sees. A marker on the message counts for its last block. */
export function segmentsOf(message) {
  const { role, tool_call_id, tool_calls = [], cache_control } = message;
  const blocks = [...partsOf(message), ...tool_calls].map((block) => ({ ...block, role, tool_call_id }));
  return cache_control && blocks.length ? blocks.with(-1, { ...blocks.at(-1), cache_control }) : blocks;
}

function reply(request, answer, server, dialect) {
  const { callId = (number, index) => `call_${number}x${index}` } = dialect;
  const calls = answer.calls.map(({ name, arguments: input }, index) => ({
    id: callId(answer.number, index),
    type: "function",
    function: { name, arguments: input },
  }));
  const reasoning = dialect.reasoning?.(request, answer, server) ?? { deltas: [] };
  const finish_reason = answer.cut ? "length" : (answer.finish ?? (calls.length ? "tool_calls" : "stop"));
  const prompt_tokens = answer.usage?.input ?? request.inputTokens;
  const counts = {
    prompt_tokens,
    completion_tokens: answer.outputTokens,
    total_tokens: prompt_tokens + answer.outputTokens,
  };
  const usage = { ...counts, ...(dialect.usage ?? cachedTokens)(counts, request, answer, server) };

  const head = { id: `chatcmpl-${answer.number}`, created: 1_798_000_000, model: request.model };
  const chunk = (choices, more) => dataEvent({ ...head, object: "chat.completion.chunk", choices, ...more });
  const deltas = [
    { role: "assistant", content: "" },
    ...reasoning.deltas,
    ...piecesOf(answer.text, answer.pieceSize).map((content) => ({ content })),
    ...calls
      .flatMap((call, index) => [
        { index, ...call, function: { ...call.function, arguments: "" } },
        ...piecesOf(call.function.arguments, answer.pieceSize).map((piece) => ({
          index,
          function: { arguments: piece },
        })),
      ])
      .map((call) => ({ tool_calls: [call] })),
  ];
  const message = {
    role: "assistant",
    content: answer.text || null,
    ...(calls.length && { tool_calls: calls }),
    ...reasoning.whole,
  };
  const sendsUsage = dialect.alwaysSendsUsage || request.body.stream_options?.include_usage;
  return {
    whole: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage },
    events: [dialect.keepAlive ?? "", ...deltas.map((delta) => chunk([{ index: 0, delta, finish_reason: null }]))],
    closing: [
      chunk([{ index: 0, delta: {}, finish_reason }]),
      sendsUsage ? chunk([], { usage }) : "",
      "data: [DONE]\n\n",
    ],
    failure: (error) => chunk([{ index: 0, delta: {}, finish_reason: "error" }], { error }),
  };
}

function cachedTokens(_counts, request, _answer, { cache }) {
  return { prompt_tokens_details: { cached_tokens: cache.automatic(request).read } };
}
