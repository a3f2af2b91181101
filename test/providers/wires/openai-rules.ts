// What OpenAI and Azure ask of a request, on either of their two APIs.
import { TOOL_NAME } from "../conversation.ts";
import { demand, unknownField } from "../refusal.ts";
import { openaiFault } from "../schema-rules.ts";

export const GPT_MAX_OUTPUT = 128_000;

export function openaiError(status, message, details = {}) {
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { error: { message, type, param: null, code: status === 429 ? "rate_limit_exceeded" : null, ...details } };
}

export function only(object, known, at = "") {
  const field = unknownField(object, known);
  demand(!field, `Unknown parameter: '${at}${field}'.`, { param: at + field, code: "unknown_parameter" });
}

export function checkName(name, param) {
  demand(
    TOOL_NAME.test(name ?? ""),
    `Invalid '${param}': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`,
    { param, code: "invalid_value" },
  );
}

export function checkFunction({ name, parameters, strict }, at) {
  checkName(name, `${at}.name`);
  const fault = parameters && openaiFault(parameters, strict);
  demand(!fault, `Invalid schema for function '${name}': ${fault}`, {
    param: `${at}.parameters`,
    code: "invalid_function_parameters",
  });
}

export function checkFormat({ name, schema, strict }, at) {
  checkName(name, `${at}.name`);
  const fault = openaiFault(schema, strict);
  demand(!fault, `Invalid schema for response_format '${name}': ${fault}`, { param: at, code: "invalid_json_schema" });
}

/** Models that reason take no sampling settings. */
export function checkNoSampling(body) {
  for (const param of ["temperature", "top_p"]) {
    demand((body[param] ?? 1) === 1, `Unsupported parameter: '${param}' is not supported with this model.`, { param });
  }
}

export function checkOpenaiSize({ pictures, inputTokens, maxTokens = 0 }, { window, maxPictures }) {
  demand(
    maxTokens <= GPT_MAX_OUTPUT,
    `max_tokens is too large: ${maxTokens}. This model supports at most ${GPT_MAX_OUTPUT} completion tokens, whereas you provided ${maxTokens}.`,
  );
  demand(pictures.length <= maxPictures, `Exceeded maximum number of images (${maxPictures}) allowed in the request.`);
  for (const { actualType, bytes } of pictures) {
    demand(
      /^image\/(png|jpeg|gif|webp)$/.test(actualType) && bytes <= 20 * 1024 * 1024,
      "You uploaded an unsupported image. Please make sure your image is below 20 MB in size and is of one the following formats: ['png', 'jpeg', 'gif', 'webp'].",
      { code: "invalid_image_format" },
    );
  }
  demand(
    inputTokens <= window,
    "Your input exceeds the context window of this model. Please adjust your input and try again.",
    { param: "input", code: "context_length_exceeded" },
  );
}
