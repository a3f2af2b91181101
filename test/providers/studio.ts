import { startAgent } from "../../src/agent/agent.ts";
import { contextWith, testSettings } from "../support/contexts.ts";
import { modelsFor } from "../support/model-server.ts";
import { studioOn } from "../support/studio.ts";
import { providerSettings, startProvider } from "./servers.ts";

/** A real studio connected to a provider's server. `settings` are the studio's, and the rest are the server's. */
export async function studioAt(name, script, { settings, ...options } = {}) {
  const server = await startProvider(name, script, options);
  const studio = await studioOn(testSettings({ ...providerSettings(server), ...settings }));
  return { studio, server };
}

/** One real agent with these `skills` and `files`, for what needs no whole run. */
export async function agentAt(
  name,
  script,
  { skills, files, tier = "standard", settings: overrides, meter, ...options },
) {
  const server = await startProvider(name, script, options);
  const settings = testSettings({ ...providerSettings(server), ...overrides });
  const context = await contextWith(files, { settings, models: modelsFor(settings, meter && { meter }) });
  return { agent: startAgent({ tier, system: "Do as the task says.", skills, context }), server, context };
}
