import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { JSONObject, LanguageModelV3, LanguageModelV3Message } from "@ai-sdk/provider";
import type { Profile } from "../profile.ts";
import type { Completion } from "../request.ts";
import { connectionTo } from "../transport.ts";
import { portableSchema } from "./portable-schema.ts";
import type { Wire } from "./wire.ts";

/** Chat completions: OpenRouter, and every compatible server with its own reading of that protocol. */
export const chat: Wire = ({ prompt, tools, responseFormat, maxOutputTokens, ...call }, completion) => {
  const { endpoint, profile, messages } = completion;
  const wantsReasoning =
    profile.wantsReasoningContent ??
    messages.some((turn) => turn.role === "assistant" && turn.passBack?.hasReasoningContent);
  const extras = {
    [profile.outputLimitField ?? "max_tokens"]: maxOutputTokens,
    ...(!profile.refusesUsage && { stream_options: { include_usage: true } }),
    ...(endpoint.provider === "openrouter" && openRouterFields(completion)),
    ...completion.extras,
  };
  return chatModelFor(completion).doStream({
    ...call,
    prompt: prompt.flatMap((message, index) => [
      ...(profile.needsTurnAfterTools && message.role === "user" && prompt[index - 1]?.role === "tool" ? [GO_ON] : []),
      withReasoningContent(message, wantsReasoning),
    ]),
    tools: tools?.map((tool) =>
      tool.type === "function" ? { ...tool, inputSchema: portableSchema(tool.inputSchema) } : tool,
    ),
    responseFormat:
      responseFormat?.type === "json" && responseFormat.schema
        ? { ...responseFormat, schema: portableSchema(responseFormat.schema) }
        : undefined,
    // Strict mode takes only a subset of JSON Schema, without optional fields. The reply is validated anyway.
    providerOptions: { google: { strictJsonSchema: false, extras } },
  });
};

const GO_ON: LanguageModelV3Message = { role: "assistant", content: [{ type: "text", text: "Go on." }] };

function openRouterFields({ model, tools, session }: Completion): JSONObject {
  return {
    session_id: session,
    // Only Anthropic needs the marker. It charges for the write, which pays off only when a conversation goes on.
    ...(model.includes("anthropic/") && tools.length > 0 && { cache_control: { type: "ephemeral" } }),
    plugins: [{ id: "context-compression", enabled: false }],
  };
}

/** A server that writes `reasoning_content` wants it on every turn, and never empty. Others refuse the field. */
function withReasoningContent(message: LanguageModelV3Message, isWanted: boolean): LanguageModelV3Message {
  if (message.role !== "assistant") return message;
  const said = message.content.filter(({ type }) => type !== "reasoning");
  if (!isWanted) return { ...message, content: said };
  const text = message.content.map((part) => (part.type === "reasoning" ? part.text : "")).join("");
  return { ...message, content: [{ type: "reasoning", text: text || " " }, ...said] };
}

const chatModels = new WeakMap<Profile, LanguageModelV3>();

/** Kept, because each new one builds and compiles its schemas again. */
function chatModelFor({ endpoint, model, profile }: Completion): LanguageModelV3 {
  const chatModel =
    chatModels.get(profile) ??
    createOpenAICompatible({
      ...connectionTo(endpoint),
      // The package files Gemini's signatures under this name, and sends back only those filed under "google".
      name: "google",
      supportsStructuredOutputs: true,
      transformRequestBody: ({ extras, ...body }) => ({ ...body, ...extras }),
    }).chatModel(model);
  chatModels.set(profile, chatModel);
  return chatModel;
}
