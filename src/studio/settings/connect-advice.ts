// What connecting tells the user. The advice for the page is read beside the form, so it does not send anyone to Settings.
import type { ConnectionFailure, ModelProof } from "../../core/connection.ts";
import type { Problem } from "../../core/errors.ts";
import { missingModel } from "../../core/missing-model.ts";
import { TIERS } from "../../core/plan.ts";
import { PROVIDERS } from "../../core/providers.ts";
import type { Settings } from "../../core/settings.ts";
import { listOf } from "../../core/words.ts";
import { offeredModels } from "../../model/diagnosis/offered-models.ts";

type Endpoint = NonNullable<Settings["endpoint"]>;
type Advice = Pick<Problem, "problem" | "fix">;

const MOST_MODELS_NAMED = 6;

const FIELD_TO_BLAME: Record<string, ConnectionFailure["field"]> = {
  "wrong-key": "apiKey",
  "wrong-endpoint": "baseUrl",
  "endpoint-down": "baseUrl",
  "unknown-model": "model",
  "not-in-plan": "model",
  "no-tool-use": "model",
};

export const CANCELLED: Problem = { code: "cancelled", problem: "Connecting was cancelled.", fix: "Connect again." };

export async function whatIsMissing(settings: Settings): Promise<ConnectionFailure | null> {
  const { endpoint, unfinishedEndpoint, models } = settings;
  if (endpoint) {
    if (TIERS.every((tier) => models[tier])) return null;
    const offer = await listed(endpoint);
    return {
      code: "no-model",
      field: "model",
      problem: `No model is named for ${endpoint.baseUrl}.`,
      fix: `Name one as \`model\`.${offer}`,
      fixOnPage: `Fill in Model.${offer}`,
    };
  }
  const missing = missingModel(settings);
  return missing && { ...missing, field: unfinishedEndpoint?.lacks === "address" ? "baseUrl" : "apiKey" };
}

export async function adviseOn(
  blocker: Problem,
  proofs: ModelProof[],
  { endpoint }: Settings,
  locked: Record<string, string>,
): Promise<ConnectionFailure> {
  const field = FIELD_TO_BLAME[blocker.code];
  if (!field || !endpoint) return blocker;
  const variable = locked[field];
  const fixOnPage = variable
    ? `This is set by ${variable}. Correct it in the environment, and start Handover again.`
    : ((await remedyFor(blocker.code, proofs, endpoint)) ?? blocker.fixOnPage);
  return { ...blocker, field, fixOnPage };
}

async function remedyFor(code: string, proofs: ModelProof[], endpoint: Endpoint): Promise<string | undefined> {
  const { provider, baseUrl, apiKey } = endpoint;
  const { name, baseUrl: ownAddress } = PROVIDERS[provider];
  switch (code) {
    case "wrong-key":
      if (!apiKey) return "This endpoint needs a key. Paste it, and connect again.";
      if (provider === "compatible") return "Check that the key is whole and is for this endpoint, and connect again.";
      return `Check that the key is whole and is from ${provider === "azure" ? "this Azure resource" : name}, and connect again.`;
    case "unknown-model":
      if (provider === "azure") return "Fill in Deployment with a name from the resource's list of deployments.";
      return `Fill in Model with one that is served there.${await listed(endpoint, proofs)}`;
    case "not-in-plan":
      return "Turn on billing for the key, or fill in Model with one that your plan covers.";
    case "wrong-endpoint":
    case "endpoint-down":
      if (provider === "azure") return "Copy Endpoint from the resource's Keys and Endpoint page in the Azure portal.";
      if (!ownAddress) return "Check that the server is running and that Endpoint is right. It usually ends in /v1.";
      if (baseUrl !== ownAddress) return `Correct Endpoint, or empty it to reach ${name} directly.`;
      return "Check this machine's connection to the internet. Behind a proxy, start Handover with HTTPS_PROXY set.";
    default:
      return undefined;
  }
}

async function listed(endpoint: Endpoint, tried: ModelProof[] = []): Promise<string> {
  const refused = tried.filter(({ reply }) => !reply.available).map(({ model }) => model);
  const models = (await offeredModels(endpoint))?.filter((model) => !refused.includes(model)) ?? [];
  if (models.length === 0) return "";
  const more = models.length - MOST_MODELS_NAMED;
  return ` It lists ${listOf([...models.slice(0, MOST_MODELS_NAMED), ...(more > 0 ? [`${more} more`] : [])])}.`;
}

export function noTools({ problem, fix }: Advice): Problem {
  return { code: "no-tool-use", problem: `${problem} Without tool calls, an agent cannot write a file.`, fix };
}

export function noPictures(model: string | undefined): Problem {
  return {
    code: "no-vision",
    problem: `${model} did not see the test picture. So decks cannot be reviewed, scans and photos cannot be read, and no model looks at an app's screens. Documents and all other checks work.`,
    fix: "Name a model that can see with HANDOVER_MODEL_VISION, or waive a deck's review.",
    fixOnPage: "You can add a Vision model in Settings at any time, or make a deck without its review.",
  };
}

export function visionModelFails({ model, reply, picture }: ModelProof, locked: Record<string, string>): Problem {
  const probe = picture ?? reply;
  const cause = probe.available ? "" : ` ${probe.problem}`;
  const where = locked.visionModel ? `with ${locked.visionModel}` : "as Vision model in Settings";
  return {
    code: "no-vision",
    problem: `Until your vision model, ${model}, works, decks cannot be reviewed, and scans and photos cannot be read.${cause}`,
    fix: `It stays your vision model. If the fault does not pass, name another ${where}.`,
  };
}

export function smallWindow(model: string, { problem, fix }: Advice): Problem {
  return {
    code: "small-window",
    problem: `With ${model}, long documents and apps are likely to fail. ${problem}`,
    fix,
  };
}
