import type { ErrorKind } from "../core/errors.ts";
import { PROVIDERS } from "../core/providers.ts";
import type { Endpoint } from "./address.ts";

export type Cause = keyof typeof CAUSES;

type Where = { model: string; endpoint: Endpoint };
type Words = { problem: string; fix: string; fixOnPage?: string };
type FailurePolicy = { kind: ErrorKind; tries: number; words(where: Where): Words };

const setup = (words: FailurePolicy["words"], tries = 1): FailurePolicy => ({ kind: "setup", tries, words });
const service = (tries: number, words: FailurePolicy["words"]): FailurePolicy => ({ kind: "service", tries, words });

const orAnotherModel = (first: string, firstOnPage = first) => ({
  fix: `${first}, or choose another model with HANDOVER_MODEL.`,
  fixOnPage: `${firstOnPage}, or choose another model in Settings.`,
});
const TRY_AGAIN = orAnotherModel("Try again or resume the project");

/** Enough, with the waits between them, to outlast the minute over which providers count. */
const TRIES_WHILE_LIMITED = 9;

export const CAUSES = {
  "wrong-key": setup(({ endpoint: { baseUrl, provider } }) => ({
    problem: `${baseUrl} did not accept the API key.`,
    fix: `Put a valid key in ${provider === "openrouter" ? "OPENROUTER_API_KEY or " : ""}HANDOVER_API_KEY, or save one on the Settings page.`,
    fixOnPage: `Enter a valid ${provider === "compatible" ? "" : `${PROVIDERS[provider].name} `}key, whole and not revoked.`,
  })),
  "no-credit": setup(({ endpoint }) => ({
    problem: `The account at ${endpoint.baseUrl} is out of credit.`,
    fix: "Add credit or raise the key's limit, then try again or resume the project.",
  })),
  "not-in-plan": setup(({ model, endpoint }) => ({
    problem: `Your plan at ${endpoint.baseUrl} has no quota for ${model}.`,
    ...orAnotherModel("Turn on billing for the key"),
  })),
  "unknown-model": setup(({ model, endpoint: { baseUrl, provider } }) => {
    const what = provider === "azure" ? "one of the resource's deployments" : "a model that it lists";
    const pull = provider === "compatible" ? " With Ollama, `ollama pull` it first." : "";
    return {
      problem: `${baseUrl} does not serve the model ${model}.`,
      fix: `Name ${what} with HANDOVER_MODEL, or on the Settings page.${pull}`,
      fixOnPage: `Name ${what}.${pull}`,
    };
  }),
  "wrong-endpoint": setup(({ endpoint }) => ({
    problem: `${endpoint.baseUrl} is not an ${endpoint.provider === "compatible" ? "OpenAI-compatible endpoint" : `address of ${PROVIDERS[endpoint.provider].name}'s API`}.`,
    fix: `Correct the address in HANDOVER_BASE_URL, or on the Settings page. ${usualAddress(endpoint)}`,
    fixOnPage: `Correct the address. ${usualAddress(endpoint)}`,
  })),
  "endpoint-down": setup(({ endpoint: { baseUrl, provider } }) => {
    const first =
      provider === "compatible" ? "Start the server" : "Check this machine's connection and its HTTPS_PROXY";
    return {
      problem: `The model endpoint ${baseUrl} cannot be reached.`,
      fix: `${first}, or correct the address in HANDOVER_BASE_URL. \`handover doctor\` tests it.`,
      fixOnPage: `${first}, or correct the address.`,
    };
  }, 3),
  "network-fault": setup(
    ({ endpoint }) => ({
      problem: `${endpoint.baseUrl} cannot be reached.`,
      fix: "Check the proxy and the certificates.",
    }),
    3,
  ),
  "no-tool-calls": service(1, ({ model }) => ({ problem: `${model} is served without tool calls.`, ...TRY_AGAIN })),
  "no-vision": service(1, ({ model }) => ({
    problem: `${model} does not take pictures.`,
    fix: "Name a model that can see with HANDOVER_MODEL_VISION.",
    fixOnPage: "In Settings, name a model that can see as Vision model.",
  })),
  "too-many-pictures": service(1, ({ model }) => ({ problem: `${model} takes fewer pictures at once.`, ...TRY_AGAIN })),
  "context-overflow": service(1, ({ model }) => ({
    problem: `The request does not fit the context window of ${model}.`,
    ...orAnotherModel(
      "Load the model with a larger context and set HANDOVER_CONTEXT_TOKENS to it",
      "Load the model with a larger context and enter that as Context window",
    ),
  })),
  "reply-limit-refused": service(1, ({ model }) => ({
    problem: `${model} cannot write so long a reply.`,
    ...orAnotherModel("Set HANDOVER_MAX_OUTPUT_TOKENS to its limit", "Enter its limit as the longest reply"),
  })),
  "over-allowance": service(1, ({ model, endpoint }) => ({
    problem: `Your plan at ${endpoint.baseUrl} allows ${model} fewer tokens a minute than this one request needs.`,
    ...orAnotherModel("Move to a plan with a higher limit"),
  })),
  "daily-quota": service(1, ({ model, endpoint }) => ({
    problem: `Today's quota for ${model} at ${endpoint.baseUrl} is used up.`,
    ...orAnotherModel("Resume the project tomorrow, move to a plan with a higher quota"),
  })),
  "rate-limited": service(TRIES_WHILE_LIMITED, ({ endpoint }) => ({
    problem: `${endpoint.baseUrl} is limiting the rate of requests.`,
    fix: "Wait a while and resume the project, or lower HANDOVER_CONCURRENCY.",
    fixOnPage: "Wait a while and try again, or lower Tasks at once in Settings.",
  })),
  "credit-held": service(TRIES_WHILE_LIMITED, ({ endpoint }) => ({
    problem: `Requests that are still running hold all the credit at ${endpoint.baseUrl}.`,
    fix: "Add credit or lower HANDOVER_CONCURRENCY, then resume the project.",
    fixOnPage: "Add credit or lower Tasks at once in Settings, then try again.",
  })),
  "stale-reasoning": service(1, ({ model }) => ({ problem: `${model} refused its earlier reasoning.`, ...TRY_AGAIN })),
  "provider-error": service(4, ({ model }) => ({ problem: `The provider of ${model} failed.`, ...TRY_AGAIN })),
  "reply-dropped": service(4, ({ model }) => ({ problem: `The reply of ${model} broke off.`, ...TRY_AGAIN })),
  "model-stalled": service(2, ({ model }) => ({ problem: `${model} stalled.`, ...TRY_AGAIN })),
  "empty-reply": service(3, ({ model }) => ({ problem: `${model} gave an empty reply.`, ...TRY_AGAIN })),
  "content-filtered": service(1, ({ model }) => ({
    problem: `The provider of ${model} declined the content.`,
    ...orAnotherModel("Reword the brief"),
  })),
  "request-refused": service(1, ({ endpoint }) => ({
    problem: `${endpoint.baseUrl} refused the request.`,
    ...orAnotherModel("Run `handover doctor` to test the endpoint", "Check what this key may use"),
  })),
};

function usualAddress({ baseUrl, provider }: Endpoint): string {
  if (provider === "azure" || /\.azure\.com\b|\/openai\/deployments\//.test(baseUrl)) {
    return "Azure's is https://RESOURCE.openai.azure.com/openai/v1.";
  }
  const usual = PROVIDERS[provider].baseUrl;
  return usual ? `${PROVIDERS[provider].name}'s own is ${usual}.` : "It usually ends in /v1.";
}
