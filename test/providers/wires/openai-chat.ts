// Chat completions at OpenAI and Azure, for GPT-5.6 and later.
import { demand } from "../refusal.ts";
import { chat, functionsOf } from "./chat.ts";
import { checkFormat, checkFunction, checkNoSampling, checkOpenaiSize, only } from "./openai-rules.ts";

const BODY_FIELDS = `model messages tools tool_choice parallel_tool_calls response_format stream stream_options
  max_completion_tokens reasoning_effort verbosity temperature top_p seed n store metadata user service_tier
  prompt_cache_key prompt_cache_retention safety_identifier`;

export const openaiChat = chat({ check, checkSize: checkOpenaiSize });

function check({ body, model }) {
  demand(
    body.max_tokens === undefined,
    "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    { param: "max_tokens", code: "unsupported_parameter" },
  );
  only(body, BODY_FIELDS);
  checkNoSampling(body);
  for (const [index, declared] of functionsOf(body).entries()) checkFunction(declared, `tools[${index}].function`);
  if (body.response_format?.json_schema) checkFormat(body.response_format.json_schema, "response_format");
  // From third-party reports: it is refused even when no effort was sent.
  demand(
    !body.tools?.length,
    `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
    { param: "reasoning_effort" },
  );
}
