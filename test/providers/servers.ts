import { onTestFinished } from "vitest";
import { serveProvider } from "./serve-provider.ts";

export * from "../support/scripted-model.ts";

/** `serveProvider`, closed when the test ends. */
export async function startProvider(name, script, options = {}) {
  const server = await serveProvider(name, script, options);
  onTestFinished(server.close);
  return server;
}

/** The settings of a user who has connected to this server. */
export function providerSettings({ provider, baseUrl, apiKey, models }) {
  return { endpoint: { provider, baseUrl, apiKey }, models };
}
