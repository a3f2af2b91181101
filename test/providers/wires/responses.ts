// OpenAI's Responses API, which Azure serves too.
import { digestOf, inputOf, namedEvent, pictureAt, piecesOf, REASONING_TOKENS, THOUGHT } from "../conversation.ts";
import { demand, Refusal } from "../refusal.ts";
import { optionalFieldsOf } from "../schema-rules.ts";
import { checkFormat, checkFunction, checkName, checkNoSampling, checkOpenaiSize, only } from "./openai-rules.ts";

const BODY_FIELDS = `model input instructions tools tool_choice parallel_tool_calls text reasoning include store stream
  stream_options max_output_tokens max_tool_calls metadata previous_response_id prompt_cache_key prompt_cache_options
  prompt_cache_retention safety_identifier service_tier temperature top_p truncation user`;
const ITEM_FIELDS = {
  message: "type id role content status phase",
  reasoning: "type id summary content encrypted_content status",
  function_call: "type id call_id name arguments status",
  function_call_output: "type id call_id output status",
  item_reference: "type id",
};

export const responses = { read, checkSize: checkOpenaiSize, reply };

function read({ body }, server) {
  checkSettings(body, server);
  const input = typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input;
  demand(input?.length, "Missing required parameter: 'input'.", { param: "input", code: "missing_required_parameter" });
  const items = input.map((item) => lookedUp({ type: "message", ...item }, server.issued));
  for (const index of items.keys()) checkItem(items, index, server.issued);
  return {
    messages: [{ role: "system", text: body.instructions ?? "" }, ...commonMessagesOf(items)].filter(
      ({ role, text }) => role !== "system" || text,
    ),
    toolNames: (body.tools ?? []).map(({ name }) => name),
    name: body.text?.format?.name,
    calls: items
      .filter(({ type }) => type === "function_call")
      .map((call) => ({ name: call.name, input: inputOf(call) })),
    forbidsCalls: body.tool_choice === "none",
    maxTokens: body.max_output_tokens,
    reasoned: items.filter(({ type }) => type === "reasoning").length,
    segments: [body.tools ?? [], body.text ?? {}, body.instructions ?? "", ...input],
  };
}

function checkSettings(body, { flag }) {
  only(body, BODY_FIELDS);
  only(body.text, "format verbosity", "text.");
  only(body.reasoning, "effort summary context mode", "reasoning.");
  checkNoSampling(body);
  demand(
    (body.max_output_tokens ?? 16) >= 16,
    `Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got ${body.max_output_tokens} instead.`,
    { param: "max_output_tokens", code: "integer_below_min_value" },
  );
  demand(
    (body.prompt_cache_key ?? "").length <= 64,
    "Invalid 'prompt_cache_key': string too long. Expected a string with maximum length 64.",
    { param: "prompt_cache_key", code: "string_above_max_length" },
  );
  if (body.text?.format?.type === "json_schema") checkFormat(body.text.format, "text.format");
  demand(
    body.text?.format?.type !== "json_object" || /json/i.test(JSON.stringify(body.input)),
    "Response input messages must contain the word 'json' in some form to use 'text.format' of type 'json_object'.",
  );
  for (const [index, tool] of (body.tools ?? []).entries()) {
    only(tool, "type name description parameters strict", `tools[${index}].`);
    checkFunction(tool, `tools[${index}]`);
    // Unlike chat completions, this API makes a tool strict unless it is told not to.
    if (tool.strict === undefined && optionalFieldsOf(tool.parameters).length) {
      flag(`${tool.name} does not set strict to false, so the model is made to fill in its optional fields.`);
    }
  }
}

/** An item that is given only by its id must have been stored. */
function lookedUp(item, issued) {
  if (item.type !== "item_reference" && (item.type !== "reasoning" || item.encrypted_content)) return item;
  const known = issued.get(item.id);
  if (known?.stored) return known.item;
  throw new Refusal(
    404,
    `Item with id '${item.id}' not found. Items are not persisted when \`store\` is set to false. Try again with \`store\` set to true, or remove this item from your input.`,
    { param: "input" },
  );
}

function checkItem(items, index, issued) {
  const item = items[index];
  const { type, id, call_id } = item;
  const at = `input[${index}]`;
  demand(type in ITEM_FIELDS, `Invalid value: '${type}'.`, { param: at, code: "invalid_value" });
  only(item, ITEM_FIELDS[type], `${at}.`);
  demand(!id || items.findIndex((other) => other.id === id) === index, `Duplicate item found with id ${id}.`);
  const reasoningId = issued.get(id)?.reasoningId;
  demand(
    !reasoningId || items.slice(0, index).some((other) => other.id === reasoningId),
    `Item '${id}' of type '${type}' was provided without its required 'reasoning' item: '${reasoningId}'.`,
  );
  const pairedWith = (wanted, among) => among.some((other) => other.type === wanted && other.call_id === call_id);
  if (type === "message") {
    demand(["system", "developer", "user", "assistant"].includes(item.role), `Invalid value: '${item.role}'.`);
    checkParts(item.content, item.role === "assistant" ? ["output_text", "refusal"] : ["input_text", "input_image"]);
  } else if (type === "reasoning") {
    demand(item.summary, `Missing required parameter: '${at}.summary'.`, { code: "missing_required_parameter" });
    const sealed = issued.get(item.encrypted_content);
    demand(
      !item.encrypted_content || (sealed && (!id || sealed.id === id)),
      `The encrypted content for item ${id} could not be verified.`,
      { code: "invalid_encrypted_content" },
    );
    const next = items[index + 1];
    demand(
      next?.type === "function_call" || next?.role === "assistant",
      `Item '${id}' of type 'reasoning' was provided without its required following item.`,
    );
  } else if (type === "function_call") {
    checkName(item.name, `${at}.name`);
    demand(typeof item.arguments === "string", `Invalid type for '${at}.arguments': expected a string.`);
    demand(!id || id.startsWith("fc"), `Invalid '${at}.id': '${id}'. Expected an ID that begins with 'fc'.`);
    demand(call_id?.length <= 64, `Invalid '${at}.call_id': expected a string with maximum length 64.`);
    demand(
      pairedWith("function_call_output", items.slice(index)),
      `No tool output found for function call ${call_id}.`,
    );
  } else {
    demand(
      pairedWith("function_call", items.slice(0, index)),
      `No tool call found for function call output with call_id ${call_id}.`,
    );
    checkParts(item.output, ["input_text", "input_image"]);
  }
}

function checkParts(content, types) {
  for (const { type } of typeof content === "string" ? [] : content) {
    demand(types.includes(type), `Invalid value: '${type}'. Supported values are: '${types.join("' and '")}'.`);
  }
}

/** One turn of the assistant is several items here. */
function commonMessagesOf(items) {
  const messages = [];
  for (const { type, role: given, content, output } of items) {
    const role = type === "function_call_output" ? "tool" : (given?.replace("developer", "system") ?? "assistant");
    const said = output ?? content ?? [];
    const parts = typeof said === "string" ? [{ text: said }] : said;
    const text = parts.flatMap((part) => part.text ?? []).join("\n");
    const pictures = parts.flatMap((part) => (part.image_url ? pictureAt(part.image_url) : []));
    if (role === "assistant" && messages.at(-1)?.role === role) messages.at(-1).text += text;
    else messages.push({ role, text, pictures });
  }
  return messages;
}

function outputOf({ body }, answer, issued) {
  const reasoningId = `rs_${answer.number}`;
  const encrypted = `gAAAA${digestOf(reasoningId)}`;
  const thought = answer.reasoning ?? (body.reasoning?.summary && THOUGHT);
  const status = answer.cut ? "incomplete" : "completed";
  const output = [
    {
      type: "reasoning",
      id: reasoningId,
      summary: thought ? [{ type: "summary_text", text: thought }] : [],
      ...(body.include?.includes("reasoning.encrypted_content") && { encrypted_content: encrypted }),
    },
    answer.text && {
      type: "message",
      id: `msg_${answer.number}`,
      role: "assistant",
      status,
      content: [{ type: "output_text", text: answer.text, annotations: [] }],
    },
    ...answer.calls.map(({ name, arguments: input }, index) => ({
      type: "function_call",
      id: `fc_${answer.number}x${index}`,
      call_id: `call_${answer.number}x${index}`,
      name,
      arguments: input,
      status,
    })),
  ].filter(Boolean);
  issued.set(encrypted, { id: reasoningId });
  for (const item of output) {
    issued.set(item.id, { item, stored: body.store !== false, reasoningId: item.id !== reasoningId && reasoningId });
  }
  return output;
}

function eventsOf(item, output_index, pieceSize) {
  const event = (type, fields) => ({ type: `response.${type}`, item_id: item.id, output_index, ...fields });
  const deltas = (type, whole, fields) => piecesOf(whole, pieceSize).map((delta) => event(type, { delta, ...fields }));
  const added = (empty) => event("output_item.added", { item: { ...item, ...empty } });
  const opening = {
    // The encrypted text is whole only in the item's last event.
    reasoning: () => [
      added({ summary: [], encrypted_content: undefined }),
      ...item.summary.flatMap((part, summary_index) => [
        event("reasoning_summary_part.added", { summary_index, part: { ...part, text: "" } }),
        ...deltas("reasoning_summary_text.delta", part.text, { summary_index }),
        event("reasoning_summary_part.done", { summary_index, part }),
      ]),
    ],
    message: () => [
      added({ content: [], status: "in_progress" }),
      event("content_part.added", { content_index: 0, part: { ...item.content[0], text: "" } }),
      ...deltas("output_text.delta", item.content[0].text, { content_index: 0 }),
    ],
    function_call: () => [
      added({ arguments: "", status: "in_progress" }),
      ...deltas("function_call_arguments.delta", item.arguments),
    ],
  };
  return [...opening[item.type](), event("output_item.done", { item })];
}

function reply(request, answer, { cache, issued }) {
  const output = outputOf(request, answer, issued);
  const input_tokens = answer.usage?.input ?? request.inputTokens;
  const { read, written } = cache.automatic(request);
  const reason = answer.cut ? "max_output_tokens" : answer.finish === "content_filter" && answer.finish;
  const begun = { id: `resp_${answer.number}`, object: "response", created_at: 1_798_000_000, model: request.model };
  const whole = {
    ...begun,
    status: reason ? "incomplete" : "completed",
    incomplete_details: reason ? { reason } : null,
    output,
    usage: {
      input_tokens,
      input_tokens_details: { cached_tokens: read, cache_write_tokens: written },
      output_tokens: answer.outputTokens,
      output_tokens_details: { reasoning_tokens: Math.min(answer.outputTokens, REASONING_TOKENS) },
      total_tokens: input_tokens + answer.outputTokens,
    },
  };
  const events = [
    { type: "response.created", response: { ...begun, status: "in_progress", output: [] } },
    ...output.flatMap((item, index) => eventsOf(item, index, answer.pieceSize)),
  ];
  // A stream that breaks does so inside its last item.
  if (answer.error || answer.ending) events.pop();
  const numbered = (event, sequence_number = events.length) => namedEvent({ ...event, sequence_number });
  return {
    whole,
    events: events.map(numbered),
    closing: [numbered({ type: `response.${whole.status}`, response: whole })],
    failure: ({ message }) =>
      numbered({
        type: "response.failed",
        response: { ...begun, status: "failed", error: { code: "server_error", message } },
      }),
  };
}
