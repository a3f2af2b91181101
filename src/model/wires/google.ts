import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { Tool } from "../models.ts";
import { connectionTo } from "../transport.ts";
import type { Wire } from "./wire.ts";

/**
 * The package narrows each schema to Gemini's OpenAPI subset, which cannot say "any object", so that a plan's contract
 * or a scenario's step would come back empty. Tools therefore go as JSON Schema, and a reply's schema in the prompt.
 */
export const google: Wire = (call, { endpoint, model, tools }) => {
  const connection = connectionTo(endpoint);
  const fetch: typeof connection.fetch = (url, init) =>
    connection.fetch(url, tools.length > 0 ? { ...init, body: withWholeSchemas(String(init?.body), tools) } : init);
  return createGoogleGenerativeAI({ ...connection, fetch })(model).doStream({
    ...call,
    providerOptions: { google: { structuredOutputs: false } },
  });
};

function withWholeSchemas(body: string, tools: Tool[]): string {
  const functionDeclarations = tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }));
  return JSON.stringify({ ...JSON.parse(body), tools: [{ functionDeclarations }] });
}
