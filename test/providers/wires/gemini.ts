// The Gemini API's generateContent, as Gemini 3 speaks it.
import { dataEvent, digestOf, inputOf, pictureOf, piecesOf, REASONING_TOKENS, THOUGHT } from "../conversation.ts";
import { demand, unknownField } from "../refusal.ts";
import { geminiFault } from "../schema-rules.ts";

export const GEMINI_MAX_OUTPUT = 65_536;
/** The older, lower limit on inline data. Whether it still holds is unconfirmed. */
const MAX_REQUEST_BYTES = 20 * 1024 * 1024;
const MIN_CACHED_TOKENS = 4096;
const BODY_FIELDS =
  "contents systemInstruction tools toolConfig generationConfig safetySettings cachedContent serviceTier";
const CONFIG_FIELDS = `maxOutputTokens temperature topP topK seed stopSequences candidateCount presencePenalty
  frequencyPenalty responseMimeType responseSchema responseJsonSchema responseModalities thinkingConfig mediaResolution`;
const PART_FIELDS = "text thought thoughtSignature inlineData fileData functionCall functionResponse";
/** Taken in place of a signature, for calls that Gemini did not make. */
const STAND_IN_SIGNATURES = ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"];
const STATUSES = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  500: "INTERNAL",
  504: "DEADLINE_EXCEEDED",
};

export const gemini = { read, checkSize, reply };

export function geminiError(code, message, details = {}) {
  return { error: { code, message, status: STATUSES[code] ?? "UNAVAILABLE", ...details } };
}

function only(object, known, at) {
  const field = unknownField(object, known);
  demand(
    !field,
    `Invalid JSON payload received. Unknown name "${field}"${at ? ` at '${at}'` : ""}: Cannot find field.`,
  );
}

const allOf = (content, field) => (content?.parts ?? []).flatMap((part) => part[field] ?? []);

function read({ body }, { issued }) {
  only(body, BODY_FIELDS);
  const { contents, systemInstruction, generationConfig: config = {} } = body;
  const functions = (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []);
  for (const [index, tool] of (body.tools ?? []).entries()) only(tool, "functionDeclarations", `tools[${index}]`);
  checkConfig(config);
  checkFunctions(functions);
  demand(contents?.length, "* GenerateContentRequest.contents: contents is not specified");
  for (const index of contents.keys()) checkContent(contents, index);
  demand(contents.at(-1).role !== "model", "Requests ending with a model turn are not supported.");
  checkSignatures(contents, issued);
  return {
    messages: [said("system", systemInstruction), ...contents.flatMap(commonMessagesOf)],
    toolNames: functions.map(({ name }) => name),
    calls: contents
      .flatMap((content) => allOf(content, "functionCall"))
      .map(({ name, args }) => ({ name, input: args })),
    forbidsCalls: body.toolConfig?.functionCallingConfig?.mode === "NONE",
    maxTokens: config.maxOutputTokens,
    reasoned: contents.filter((content) => allOf(content, "thoughtSignature").some((one) => issued.has(one))).length,
    segments: [systemInstruction ?? {}, ...functions, ...contents],
  };
}

function checkConfig(config) {
  only(config, CONFIG_FIELDS, "generation_config");
  only(config.thinkingConfig, "includeThoughts thinkingBudget thinkingLevel", "generation_config.thinking_config");
  const { maxOutputTokens: limit = 1, responseSchema, responseJsonSchema, responseMimeType } = config;
  demand(
    limit >= 1 && limit <= GEMINI_MAX_OUTPUT,
    `Unable to submit request because it has a maxOutputTokens value of ${limit} but the supported range is from 1 (inclusive) to ${GEMINI_MAX_OUTPUT + 1} (exclusive).`,
  );
  demand(
    !(responseSchema ?? responseJsonSchema) || responseMimeType === "application/json",
    "Response schema with a response mime type other than 'application/json' is unsupported",
  );
  const fault = geminiFault(responseSchema, "generation_config.response_schema");
  demand(!fault, fault);
}

function checkFunctions(functions) {
  for (const [index, declared] of functions.entries()) {
    const at = `tools[0].function_declarations[${index}]`;
    const { name, parameters } = declared;
    only(declared, "name description parameters parametersJsonSchema response responseJsonSchema", at);
    demand(
      /^[a-zA-Z_][\w.:-]{0,127}$/.test(name),
      `* GenerateContentRequest.${at}.name: Invalid function name. Must start with a letter or an underscore.`,
    );
    demand(
      functions.findIndex((other) => other.name === name) === index,
      `Duplicate function declaration found: ${name}`,
    );
    const fault = geminiFault(parameters, `${at}.parameters`);
    demand(!fault, fault);
    demand(
      !parameters || /^object$/i.test(parameters.type),
      `functionDeclaration \`${name}\` parameters schema should be of type OBJECT.`,
    );
  }
}

function checkContent(contents, index) {
  const content = contents[index];
  const at = `contents[${index}]`;
  only(content, "role parts", at);
  demand(["user", "model", undefined].includes(content.role), "Please use a valid role: user, model.");
  demand(content.parts?.length, `* GenerateContentRequest.${at}.parts: contents.parts must not be empty.`);
  for (const [place, part] of content.parts.entries()) {
    only(part, PART_FIELDS, `${at}.parts[${place}]`);
    only(part.functionCall, "id name args", `${at}.parts[${place}].function_call`);
    only(part.functionResponse, "id name response parts", `${at}.parts[${place}].function_response`);
    demand(
      Object.values(part).some(Boolean),
      `* GenerateContentRequest.${at}.parts[${place}].data: required oneof field 'data' must have one initialized field`,
    );
    const struct = part.functionCall?.args ?? part.functionResponse?.response ?? {};
    demand(struct.constructor === Object, `Invalid value at '${at}.parts[${place}]' (google.protobuf.Struct)`);
  }
  const calls = allOf(content, "functionCall");
  const results = allOf(contents[index + 1], "functionResponse");
  demand(
    !allOf(content, "functionResponse").length || allOf(contents[index - 1], "functionCall").length,
    "Please ensure that function response turn comes immediately after a function call turn.",
  );
  if (!calls.length) return;
  demand(
    index > 0 && contents[index - 1].role !== "model",
    "Please ensure that function call turn comes immediately after a user turn or after a function response turn.",
  );
  const answers = (call) => (result) => result.name === call.name && (!result.id || result.id === call.id);
  demand(
    calls.length === results.length && calls.every((call) => results.some(answers(call))),
    "Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.",
  );
}

/** The first call of each step needs its signature, but only since the user last spoke. */
function checkSignatures(contents, issued) {
  const turnStart = contents.findLastIndex(
    (content) => content.role !== "model" && !allOf(content, "functionResponse").length,
  );
  for (const [index, content] of contents.entries()) {
    for (const signature of allOf(content, "thoughtSignature")) {
      demand(issued.has(signature) || STAND_IN_SIGNATURES.includes(signature), "Corrupted thought signature.");
    }
    const first = content.parts.find((part) => part.functionCall);
    demand(
      index < turnStart || !first || first.thoughtSignature,
      `Function call is missing a thought_signature in functionCall parts. This is required for tools to work correctly, and missing thought_signature may lead to degraded model performance. Additional data, function call \`default_api:${first?.functionCall.name}\` , position ${index + 1}.`,
    );
  }
}

const picturesIn = (content) => allOf(content, "inlineData").map(({ mimeType, data }) => pictureOf(mimeType, data));

function said(role, content) {
  const texts = (content?.parts ?? []).flatMap(({ text, thought }) => (text && !thought ? text : []));
  return { role, text: texts.join("\n"), pictures: picturesIn(content) };
}

function commonMessagesOf(content) {
  const results = allOf(content, "functionResponse").map((result) => {
    const { content: output = result.response } = result.response ?? {};
    return {
      role: "tool",
      text: typeof output === "string" ? output : JSON.stringify(output),
      pictures: picturesIn(result),
    };
  });
  if (results.length === content.parts.length) return results;
  return [...results, said(content.role === "model" ? "assistant" : "user", content)];
}

function checkSize({ bytes, pictures, inputTokens }, { window }) {
  demand(bytes <= MAX_REQUEST_BYTES, `Request payload size exceeds the limit: ${MAX_REQUEST_BYTES} bytes.`);
  demand(pictures.length <= 3600, "Unable to submit request because it has more than 3600 images.");
  for (const { mediaType, actualType } of pictures) {
    demand(/^image\/(png|jpeg|webp|heic|heif)$/.test(mediaType), `Unsupported MIME type: ${mediaType}`);
    demand(actualType, "Unable to process input image. Please retry or report in the troubleshooting guide.");
  }
  demand(
    inputTokens <= window,
    `The input token count (${inputTokens}) exceeds the maximum number of tokens allowed (${window}).`,
  );
}

function reply(request, answer, { cache, issued }) {
  const thoughtSignature = digestOf(["thought", issued.size]);
  issued.set(thoughtSignature, true);
  const showsThoughts = request.body.generationConfig?.thinkingConfig?.includeThoughts;
  const thought = answer.reasoning ?? (showsThoughts && THOUGHT);
  // A call arrives whole or not at all. Of several, only the first is signed.
  const calls = answer.calls.filter(inputOf).map((call, index) => ({
    functionCall: { id: `g${answer.number}x${index}`, name: call.name, args: inputOf(call) },
    ...(index === 0 && { thoughtSignature }),
  }));
  const parts = [
    ...(thought ? [{ text: thought, thought: true }] : []),
    ...piecesOf(answer.text, answer.pieceSize).map((text) => ({ text })),
    ...calls,
  ];
  // Without a call, the signature comes last, on a part with no text.
  const lastPart = { text: "", ...(!calls.length && { thoughtSignature }) };

  const promptTokenCount = answer.usage?.input ?? request.inputTokens;
  const usageMetadata = {
    promptTokenCount,
    cachedContentTokenCount: cache.automatic(request, MIN_CACHED_TOKENS).read || undefined,
    // Thoughts are billed as output, but counted apart from it.
    candidatesTokenCount: Math.max(0, answer.outputTokens - REASONING_TOKENS),
    thoughtsTokenCount: Math.min(answer.outputTokens, REASONING_TOKENS),
    totalTokenCount: promptTokenCount + answer.outputTokens,
  };
  const chunk = (parts, finishReason) => ({
    candidates: [{ content: { role: "model", parts }, finishReason, index: 0 }],
    usageMetadata: finishReason ? usageMetadata : { promptTokenCount, totalTokenCount: promptTokenCount },
    modelVersion: request.model,
    responseId: `response-${answer.number}`,
  });
  const finishReason = finishReasonOf(answer, calls);
  return {
    whole: chunk([...parts, lastPart], finishReason),
    events: parts.map((part) => dataEvent(chunk([part]))),
    closing: [dataEvent(chunk([lastPart], finishReason))],
    failure: ({ code, message }) => dataEvent(geminiError(code, message)),
  };
}

function finishReasonOf(answer, wholeCalls) {
  if (answer.cut) return "MAX_TOKENS";
  if (answer.finish === "content_filter") return "SAFETY";
  return wholeCalls.length < answer.calls.length ? "MALFORMED_FUNCTION_CALL" : "STOP";
}
