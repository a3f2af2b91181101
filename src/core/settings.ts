import type { LogOutput } from "./log-output.ts";
import type { Tier } from "./plan.ts";
import type { Provider } from "./providers.ts";
import type { Limits } from "./spend.ts";

export const SEARCH_BACKENDS = ["openrouter", "brave", "tavily", "searxng", "wikipedia", "none"] as const;

export type McpServer = (
  | { command: string; args?: string[]; env?: Record<string, string> }
  | { url: string; headers?: Record<string, string> }
) & {
  /** The user lets agents call it without asking. */
  allowed?: boolean;
  timeoutSeconds?: number;
};

/** Flags, the environment and the saved settings, merged once and passed down. */
export type Settings = {
  home: string;
  /** Null until a model is configured. The address may end in a query. */
  endpoint: { baseUrl: string; apiKey?: string; provider: Provider } | null;
  /** Why there is no endpoint, where a provider has been chosen. `origin` is where a key would be sent. */
  unfinishedEndpoint?: { provider: Provider; lacks: "key" | "address"; origin?: string };
  models: Partial<Record<Tier | "vision", string>>;
  contextTokens?: number;
  /** The longest reply to ask for, where the model's own limit is not known. */
  maxOutputTokens?: number;
  search: { backend: (typeof SEARCH_BACKENDS)[number]; apiKey?: string; url?: string };
  fetchAllow: string[];
  /** How Wikipedia can reach whoever runs this Handover: an email address or a URL. */
  contact?: string;
  token?: string;
  /** On a remote server: the domain whose subdomains all lead here, and carry the previews. */
  previewDomain?: string;
  browserPath?: string;
  sofficePath?: string;
  /** Where installed dependencies are kept, if not in the user's cache folder. */
  cacheFolder?: string;
  concurrency: number;
  databaseUrl?: string;
  limits: Limits;
  mode: "default" | "auto";
  /** Whether a model reads the finished work and gives its opinion. */
  reading: boolean;
  mcpServers: Record<string, McpServer>;
  /** Every key and password in the settings, for redaction. */
  secrets: string[];
  /** The same one however the settings change. Without it nothing is logged. */
  log?: LogOutput;
};
