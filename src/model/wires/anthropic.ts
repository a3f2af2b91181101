import { createAnthropic } from "@ai-sdk/anthropic";
import { connectionTo } from "../transport.ts";
import type { Wire } from "./wire.ts";

export const anthropic: Wire = (call, { endpoint, model, tools }) =>
  createAnthropic(connectionTo(endpoint))(model).doStream({
    ...call,
    // Writing to the cache costs extra, which pays off only when a conversation goes on.
    providerOptions: { anthropic: tools.length > 0 ? { cacheControl: { type: "ephemeral" } } : {} },
  });
