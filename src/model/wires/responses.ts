import { createAzure } from "@ai-sdk/azure";
import { createOpenAI } from "@ai-sdk/openai";
import type { Endpoint } from "../address.ts";
import { connectionTo } from "../transport.ts";
import type { Wire } from "./wire.ts";

/** The package tells a model that reasons by its name, which an Azure deployment need not share. */
const MODEL_NAME = /^(gpt-\d|o\d)/;

/** OpenAI's Responses API. Nothing is stored there, so reasoning travels with the conversation, encrypted. */
export const responses: Wire = (call, { endpoint, model, profile, session }) => {
  const mayReason = endpoint.provider === "azure" && !MODEL_NAME.test(model) ? true : undefined;
  const forceReasoning = profile.lacksReasoning ? false : mayReason;
  return modelAt(endpoint, model).doStream({
    ...call,
    // Here a tool is strict unless it says otherwise, which makes every optional argument required.
    tools: call.tools?.map((tool) => ({ ...tool, strict: false })),
    providerOptions: { openai: { store: false, strictJsonSchema: false, promptCacheKey: session, forceReasoning } },
  });
};

function modelAt(endpoint: Endpoint, model: string) {
  const connection = connectionTo(endpoint);
  if (endpoint.provider !== "azure") return createOpenAI(connection).responses(model);
  // On Azure's own hosts the package would add a version of its own to the one in the address.
  const fetch: typeof connection.fetch = (_, init) => connection.fetch(`${connection.baseURL}/responses`, init);
  return createAzure({ ...connection, fetch }).responses(model);
}
