import { HandoverError, problemOf } from "../core/errors.ts";
import { PROVIDERS } from "../core/providers.ts";
import type { Settings } from "../core/settings.ts";
import type { Trace } from "../core/trace.ts";
import { plural, truncate } from "../core/words.ts";
import { Caller, type Timing } from "./caller.ts";
import type {
  Conversation,
  Message,
  ModelBinding,
  Models,
  Question,
  Reply,
  SearchHit,
  StructuredQuestion,
} from "./models.ts";
import { asJson, askAgain, JSON_CUT_OFF, SEARCH_SYSTEM } from "./prompts.ts";
import { type Call, pictureCapOf } from "./request.ts";
import { jsonSchemaOf, readStructured } from "./structured.ts";
import { partsOf, promptRoom, tokensOf, tokensOfMessages, withoutMiddle } from "./tokens.ts";
import { withPlainAnswer, withToolsAsJson } from "./tools-as-json.ts";

export type Gateway = { bind(binding: ModelBinding): Models };

const STRUCTURED_TRIES = 3;
const SEARCH_TRIES = 2;
const STRONGER_MODEL = "Resume the project to try again, or choose a stronger model with a larger context window.";

export function createGateway(settings: Settings, timing: Timing = {}): Gateway {
  return {
    bind(binding) {
      const caller = new Caller(settings, binding, timing);
      const { endpoint, models } = settings;
      return {
        has: (tier) => Boolean(endpoint && models[tier]),
        async sees(tier) {
          const { profile, own } = await caller.target(tier);
          return !own.isBlind && (profile.sees ?? models[tier] === models.vision);
        },
        window: (tier) => caller.window(tier),
        text: (question) => askForText(caller, question, binding.trace),
        structured: (question) => askForValue(caller, question, binding.trace),
        converse: (conversation) => converse(caller, conversation, binding.trace),
        inBatches: (pictures, ask) => inBatches(caller, pictures, ask),
        search: async (query) => search(new Caller(searchSettings(settings), binding, timing), query, binding.trace),
      };
    },
  };
}

async function converse(caller: Caller, conversation: Conversation, trace: Trace): Promise<Reply> {
  const { profile } = await caller.target(conversation.tier, conversation.signal);
  if (conversation.tools.length === 0) return caller.call(conversation);
  if (!profile.lacksTools) {
    try {
      return await caller.call(conversation);
    } catch (error) {
      if (!(error instanceof HandoverError && error.code === "no-tool-calls")) throw error;
      profile.lacksTools = true;
      trace({ kind: "model", message: `${error.problem} Asking for them as JSON instead.` });
    }
  }
  return withPlainAnswer(await caller.call(withToolsAsJson(conversation)));
}

async function inBatches<Picture, Answer>(
  caller: Caller,
  pictures: Picture[],
  ask: (batch: Picture[], firstIndex: number) => Promise<Answer>,
): Promise<Answer[]> {
  const cap = async () => pictureCapOf(await caller.target("vision"));
  const answers: Answer[] = [];
  for (let first = 0; first < pictures.length; ) {
    const batch = pictures.slice(first, first + (await cap()));
    try {
      answers.push(await ask(batch, first));
      first += batch.length;
    } catch (error) {
      // A refusal that lowered the cap is the only one that smaller batches can mend.
      if (problemOf(error).code !== "too-many-pictures" || (await cap()) >= batch.length) throw error;
    }
  }
  return answers;
}

/** The search is a call to OpenRouter, also for a project whose models are with another provider. */
function searchSettings(settings: Settings): Settings {
  const { endpoint, search } = settings;
  if (!endpoint || endpoint.provider === "openrouter") return settings;
  if (search.apiKey) {
    const { baseUrl, models } = PROVIDERS.openrouter;
    return { ...settings, endpoint: { provider: "openrouter", baseUrl, apiKey: search.apiKey }, models };
  }
  // It may be a gateway to OpenRouter.
  if (endpoint.provider === "compatible") return settings;
  throw new HandoverError({
    code: "search-not-set-up",
    kind: "setup",
    problem: `Searching with OpenRouter needs its key, and the models are ${PROVIDERS[endpoint.provider].name}'s.`,
    fix: "Set OPENROUTER_API_KEY, or choose another service with HANDOVER_SEARCH.",
    fixOnPage: "Choose another service under Search with, in Settings.",
  });
}

/** The model decides whether to search, so an answer without results may mean that it never did. */
async function search(caller: Caller, query: string, trace: Trace): Promise<SearchHit[]> {
  const call = callFor({ tier: "cheap", system: SEARCH_SYSTEM, prompt: query }, [], trace);
  const tools = [{ type: "openrouter:web_search", parameters: { engine: "exa", max_results: 8, max_uses: 1 } }];
  for (let tries = 0; tries < SEARCH_TRIES; tries++) {
    const { citations, searches } = await caller.call({ ...call, extras: { tools } });
    if (citations.length > 0 || searches > 0) return citations;
  }
  throw new HandoverError({
    code: "search-not-made",
    kind: "service",
    problem: `Asked ${SEARCH_TRIES} times to search the web, the cheap model answered without searching.`,
    fix: "Try again, or choose another service with HANDOVER_SEARCH.",
    fixOnPage: "Try again, or choose another service under Search with, in Settings.",
  });
}

async function askForText(caller: Caller, question: Question, trace: Trace): Promise<string> {
  const { text, cutOff } = await caller.call(callFor(question, [], trace));
  if (!cutOff) return text;
  const problem = `The ${question.tier} model's answer was cut off after ${plural(text.length, "character")}.`;
  throw new HandoverError({ code: "reply-cut-off", kind: "service", problem, fix: STRONGER_MODEL });
}

async function askForValue<Value>(
  caller: Caller,
  { name, schema, maxTries = STRUCTURED_TRIES, ...question }: StructuredQuestion<Value>,
  trace: Trace,
): Promise<Value> {
  const title = name.replace(/[^\w-]/g, "_");
  const format = { name: title, schema: { title, ...jsonSchemaOf(schema) } };
  // Many endpoints ignore `response_format`, and those that enforce it do not show it to the model.
  const system = `${question.system}\n\n${asJson(format.schema)}`;
  let correction: Message[] = [];
  for (let tries = 1; ; tries++) {
    const { text, cutOff } = await caller.call({ ...callFor({ ...question, system }, correction, trace), format });
    const read = cutOff ? { fault: JSON_CUT_OFF } : readStructured(text, schema);
    if ("value" in read) return read.value;
    if (tries === maxTries) {
      const problem = `The ${question.tier} model gave no usable ${name} in ${plural(tries, "try", "tries")}. ${read.fault}`;
      throw new HandoverError({ code: "malformed-reply", kind: "service", problem, fix: STRONGER_MODEL });
    }
    trace({ kind: "model", message: `Asking for the ${name} again. ${read.fault}`, detail: truncate(text, 4000) });
    const window = await caller.window(question.tier);
    correction = [
      { role: "assistant", text: withoutMiddle(text, window / 5) || "…", calls: [] },
      { role: "user", content: askAgain(read.fault) },
    ];
  }
}

/** A question without tools. Where it is too long for the window, each text gives up the same share of its middle. */
function callFor({ tier, system, prompt }: Question, after: Message[], trace: Trace): Call {
  const parts = partsOf(prompt);
  const textTokens = parts.reduce((sum, part) => sum + (part.type === "text" ? tokensOf(part.text) : 0), 0);
  const whole: Message[] = [{ role: "user", content: prompt }, ...after];
  const messages = (window: number): Message[] => {
    const excess = tokensOf(system) + tokensOfMessages(whole) - promptRoom(window);
    const share = Math.max(1 - excess / textTokens, Math.min(1, window / 8 / textTokens));
    if (share >= 1) return whole;
    const cut = `${Math.round(100 - share * 100)}% of a prompt was left out`;
    trace({ kind: "note", message: `${cut} to fit a window of ${plural(window, "token")}.` });
    const content = parts.map((part) =>
      part.type === "text"
        ? { ...part, text: withoutMiddle(part.text, Math.max(100, tokensOf(part.text) * share)) }
        : part,
    );
    return [{ role: "user", content }, ...after];
  };
  return { tier, system, tools: [], messages, needsEveryPicture: true };
}
