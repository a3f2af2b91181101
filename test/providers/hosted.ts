// The providers that Handover knows by name: their addresses, keys and lists of models.
// `route` checks the headers, and gives the JSON to answer with or the wire that the request is in.
import { PROVIDERS } from "../../src/core/providers.ts";
import { demand, Refusal } from "./refusal.ts";
import { anthropic, anthropicError } from "./wires/anthropic.ts";
import { CLAUDE_MAX_OUTPUT } from "./wires/claude-limits.ts";
import { GEMINI_MAX_OUTPUT, gemini, geminiError } from "./wires/gemini.ts";
import { openaiChat } from "./wires/openai-chat.ts";
import { openaiError } from "./wires/openai-rules.ts";
import { openrouter, openrouterError, openrouterListing } from "./wires/openrouter.ts";
import { responses } from "./wires/responses.ts";

export const bearerOf = (headers) => /^Bearer (.+)$/.exec(headers.authorization ?? "")?.[1];
export const modelList = (ids, more = {}) => ({
  object: "list",
  data: ids.map((id) => ({ id, object: "model", ...more })),
});

const named = (provider) => ({ provider, models: PROVIDERS[provider].models });

export const HOSTED = {
  openrouter: {
    ...named("openrouter"),
    root: "/api/v1",
    apiKey: "sk-or-v1-loopback-0123456789abcdef",
    window: 1_000_000,
    error: openrouterError,
    unknownModel: (model) => new Refusal(400, `${model} is not a valid model ID`),
    route({ path, headers }, { apiKey, known, window }) {
      // The list is public, so it proves nothing about a key.
      if (path === "/api/v1/models") return { json: { data: known.map((id) => openrouterListing(id, window)) } };
      const route = {
        "/api/v1/key": { json: { data: { limit: null, limit_remaining: null, usage: 0, is_free_tier: false } } },
        "/api/v1/chat/completions": { wire: openrouter },
      }[path];
      if (!route || bearerOf(headers) === apiKey) return route;
      const message = bearerOf(headers) ? "User not found." : "No auth credentials found";
      throw new Refusal(401, message, { metadata: { error_type: "authentication" } });
    },
  },

  anthropic: {
    ...named("anthropic"),
    root: "/v1",
    apiKey: "sk-ant-api03-loopback-0123456789abcdef",
    window: 1_000_000,
    error: anthropicError,
    unknownModel: (model) => new Refusal(404, `model: ${model}`),
    route({ path, headers }, { apiKey, known, window }) {
      const data = known.map((id) => ({
        type: "model",
        id,
        display_name: id,
        max_input_tokens: window,
        max_tokens: CLAUDE_MAX_OUTPUT,
      }));
      const route = { "/v1/models": { json: { data, has_more: false } }, "/v1/messages": { wire: anthropic } }[path];
      if (!route) return;
      if (!headers["x-api-key"]) throw new Refusal(401, "x-api-key header is required");
      if (headers["x-api-key"] !== apiKey) throw new Refusal(401, "invalid x-api-key");
      demand(headers["anthropic-version"] === "2023-06-01", "anthropic-version: header is required");
      return route;
    },
  },

  openai: {
    ...named("openai"),
    root: "/v1",
    apiKey: "sk-proj-loopback-0123456789abcdef",
    window: 922_000,
    maxPictures: 1500,
    error: openaiError,
    unknownModel: (model) =>
      new Refusal(404, `The model \`${model}\` does not exist or you do not have access to it.`, {
        code: "model_not_found",
      }),
    route({ path, headers }, { apiKey, known }) {
      const route = {
        "/v1/models": { json: modelList(known, { owned_by: "system" }) },
        "/v1/responses": { wire: responses },
        "/v1/chat/completions": { wire: openaiChat },
      }[path];
      const key = bearerOf(headers);
      if (!route || key === apiKey) return route;
      if (!key) throw new Refusal(401, "Missing bearer or basic authentication in header");
      throw new Refusal(401, `Incorrect API key provided: ${key.slice(0, 3)}***${key.slice(-4)}.`, {
        code: "invalid_api_key",
      });
    },
  },

  google: {
    ...named("google"),
    root: "/v1beta",
    apiKey: "AIzaLoopback0123456789abcdef",
    window: 1_048_576,
    error: geminiError,
    unknownModel: (model) =>
      new Refusal(404, `models/${model} is not found for API version v1beta, or is not supported for generateContent.`),
    route({ path, url, headers }, { apiKey, known, window }) {
      const [, model, method] = /^\/v1beta\/models\/([^/:]+):(generateContent|streamGenerateContent)$/.exec(path) ?? [];
      if (!model && path !== "/v1beta/models") return;
      const key = headers["x-goog-api-key"] ?? url.searchParams.get("key");
      if (!key)
        throw new Refusal(403, "Method doesn't allow unregistered callers. Please use API Key to call this API.");
      // A wrong key is a 400 here, not a 401.
      demand(key === apiKey, "API key not valid. Please pass a valid API key.", {
        details: [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason: "API_KEY_INVALID" }],
      });
      if (model)
        return { wire: gemini, model, stream: method !== "generateContent" && url.searchParams.get("alt") === "sse" };
      const limits = { inputTokenLimit: window, outputTokenLimit: GEMINI_MAX_OUTPUT };
      return {
        json: {
          models: known.map((id) => ({
            name: `models/${id}`,
            ...limits,
            supportedGenerationMethods: ["generateContent"],
          })),
        },
      };
    },
  },

  // https://learn.microsoft.com/en-us/azure/foundry/openai/api-version-lifecycle
  azure: {
    ...named("azure"),
    root: "/openai/v1",
    apiKey: "azureloopback0123456789abcdef",
    window: 922_000,
    maxPictures: 50,
    error: openaiError,
    unknownModel: () =>
      azureRefusal(
        404,
        "DeploymentNotFound",
        "The API deployment for this resource does not exist. If you created the deployment within the last 5 minutes, please wait a moment and try again.",
      ),
    route({ method, path, url, headers }, { apiKey, models }) {
      const version = url.searchParams.get("api-version");
      const isV1 = path.startsWith("/openai/v1/");
      const route = isV1 ? azureV1Route(path, version, models) : azureDatedRoute(path, version);
      if (!route && method === "GET") return;
      if (!route) throw azureRefusal(404, "404", "Resource not found");
      // Only the v1 API takes a key as a bearer token.
      if (headers["api-key"] === apiKey || (isV1 && bearerOf(headers) === apiKey)) return route;
      throw azureRefusal(
        401,
        "401",
        "Access denied due to invalid subscription key or wrong API endpoint. Make sure to provide a valid key for an active subscription and use a correct regional API endpoint for your resource.",
      );
    },
  },
};

function azureRefusal(status, code, message) {
  return new Refusal(status, message, {}, { error: { code, message } });
}

function azureV1Route(path, version, models) {
  if (![null, "v1", "preview"].includes(version)) throw azureRefusal(400, "BadRequest", "API version not supported");
  return {
    // It lists what could be deployed, not the resource's deployments.
    "/openai/v1/models": { json: modelList([...new Set(Object.values(models)), "gpt-4o"]) },
    "/openai/v1/responses": { wire: responses },
    "/openai/v1/chat/completions": { wire: openaiChat },
  }[path];
}

function azureDatedRoute(path, version) {
  if (!/^\d{4}-\d\d-\d\d(-preview)?$/.test(version)) return;
  const deployment = /^\/openai\/deployments\/([^/]+)\/chat\/completions$/.exec(path)?.[1];
  if (deployment) return { wire: openaiChat, model: deployment };
  if (path !== "/openai/responses") return;
  if (version >= "2025-03-01") return { wire: responses };
  throw azureRefusal(
    400,
    "BadRequest",
    "Azure OpenAI Responses API is enabled only for api-version 2025-03-01-preview and later",
  );
}
