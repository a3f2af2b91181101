import { type ErrorKind, HandoverError, messageOf } from "../core/errors.ts";
import { truncate } from "../core/words.ts";

export type Cause = keyof typeof CAUSES;

/** One try that went wrong, in the endpoint's own words. The gateway decides what follows from it. */
export class CallFailure extends Error {
  readonly reason: Cause;
  /** The whole error body, which can hold more than its message. */
  readonly body: string;
  readonly retryAfterMs: number | undefined;

  constructor(reason: Cause, said = "", more: { body?: string; retryAfterMs?: number } = {}) {
    super(truncate(said, 500));
    this.reason = reason;
    this.body = more.body ?? said;
    this.retryAfterMs = more.retryAfterMs;
  }
}

type Where = { model: string; baseUrl: string };
type Handling = { kind: ErrorKind; tries: number; problem(where: Where): string; fix: string };

const OTHER_MODEL = "choose another model in Settings or with HANDOVER_MODEL";
const RESUME_OR_SWITCH = `Resume the project to try again, or ${OTHER_MODEL}.`;

const setup = (problem: Handling["problem"], fix: string, tries = 1): Handling => ({
  kind: "setup",
  tries,
  problem,
  fix,
});
const service = (tries: number, problem: Handling["problem"], fix = RESUME_OR_SWITCH): Handling => ({
  kind: "service",
  tries,
  problem,
  fix,
});

export const CAUSES = {
  "wrong-key": setup(
    ({ baseUrl }) => `${baseUrl} did not accept the API key.`,
    "Put a valid key in Settings, or in OPENROUTER_API_KEY or HANDOVER_API_KEY.",
  ),
  "no-credit": setup(
    ({ baseUrl }) => `The account at ${baseUrl} is out of credit.`,
    "Add credit or raise the key's limit, then resume the project.",
  ),
  "unknown-model": setup(
    ({ model, baseUrl }) => `${baseUrl} does not serve the model ${model}.`,
    "Name a model that it lists, in Settings or with HANDOVER_MODEL. With Ollama, `ollama pull` it first.",
  ),
  "wrong-endpoint": setup(
    ({ baseUrl }) => `${baseUrl} is not an OpenAI-compatible endpoint.`,
    "Correct the address in Settings or HANDOVER_BASE_URL. It usually ends in /v1.",
  ),
  "no-tool-calls": service(1, ({ model }) => `${model} is served without tool calls.`),
  "endpoint-down": setup(
    ({ baseUrl }) => `The model endpoint ${baseUrl} cannot be reached.`,
    "Start the server, or correct the address in Settings or HANDOVER_BASE_URL. `handover doctor` tests it.",
    3,
  ),
  "no-vision": service(
    1,
    ({ model }) => `${model} does not take pictures.`,
    "Name a model that can see, in Settings or with HANDOVER_MODEL_VISION.",
  ),
  "context-overflow": service(
    4,
    ({ model }) => `The request does not fit the context window of ${model}.`,
    `Load the model with a larger context and set HANDOVER_CONTEXT_TOKENS to it, or ${OTHER_MODEL}.`,
  ),
  "rate-limited": service(
    7,
    ({ baseUrl }) => `${baseUrl} is limiting the rate of requests.`,
    "Wait a while and resume the project, or lower HANDOVER_CONCURRENCY.",
  ),
  "provider-error": service(4, ({ model }) => `The provider of ${model} failed.`),
  "reply-dropped": service(4, ({ model }) => `The reply of ${model} broke off.`),
  "model-stalled": service(2, ({ model }) => `${model} stalled.`),
  "empty-reply": service(3, ({ model }) => `${model} gave an empty reply.`),
  "content-filtered": service(
    1,
    ({ model }) => `The provider of ${model} declined the content.`,
    `Reword the brief, or ${OTHER_MODEL}.`,
  ),
  "request-refused": service(
    1,
    ({ baseUrl }) => `${baseUrl} refused the request.`,
    `Run \`handover doctor\` to test the endpoint, or ${OTHER_MODEL}.`,
  ),
};

export function explain({ reason, message }: CallFailure, where: Where): HandoverError {
  const { kind, problem, fix } = CAUSES[reason];
  return new HandoverError({ code: reason, kind, problem: `${problem(where)} ${message}`.trim(), fix });
}

// Servers disagree on statuses, and some send errors under a 200, so their words are read first.
const BY_WORDS: [RegExp, Cause][] = [
  [/insufficient[_ ](quota|credits?|balance)|payment_required|credit balance|key limit exceeded/i, "no-credit"],
  [/rate[_ ]limit/i, "rate-limited"],
  [/context[_ ](length|size|window)|(prompt|input) is too long|too many (input )?tokens|n_ctx/i, "context-overflow"],
  [/(invalid|incorrect|missing)[_ ]api[_ ]key|api key (is )?(not valid|invalid|expired)/i, "wrong-key"],
  [/not support (tools|function)|support tool use|--jinja|enable-auto-tool-choice/i, "no-tool-calls"],
  [/support (image|vision)|image[_ ](input|url).{0,30}supported|multimodal|mmproj/i, "no-vision"],
  [
    /model_not_found|(unknown|invalid|no such|not a valid) model|\bmodel\b.{0,80}(not found|not exist)|no models loaded/i,
    "unknown-model",
  ],
];

const BY_STATUS: Record<number, Cause> = {
  401: "wrong-key",
  402: "no-credit",
  405: "wrong-endpoint",
  408: "provider-error",
  413: "context-overflow",
  429: "rate-limited",
};

/** Reads an error body, whether it came with an error status, under a 200 or inside a stream. */
export function refusal(httpStatus: number, body: string, retryAfter?: string | null): CallFailure {
  const { said, code } = readErrorBody(body);
  const status = httpStatus === 200 ? (code ?? 502) : httpStatus;
  // These three statuses mean what they say, except that OpenAI reports an empty account as a 429.
  const plausible = [401, 402, 429].includes(status) ? BY_WORDS.filter(([, cause]) => cause === "no-credit") : BY_WORDS;
  const words = plausible.find(([pattern]) => pattern.test(body))?.[1];
  const notFound = /model|endpoints/i.test(said) ? "unknown-model" : "wrong-endpoint";
  const otherwise = status === 404 ? notFound : status >= 500 ? "provider-error" : "request-refused";
  const retryAfterMs = retryAfter ? Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() : 0;
  return new CallFailure(words ?? BY_STATUS[status] ?? otherwise, `It answered ${status}${said ? `: ${said}` : "."}`, {
    body,
    retryAfterMs: retryAfterMs > 0 ? retryAfterMs : undefined,
  });
}

function readErrorBody(body: string): { said: string; code?: number } {
  try {
    const parsed = JSON.parse(body);
    const error = parsed.error ?? parsed;
    const code = Number(error.http_status ?? error.code);
    const said = [typeof error === "string" ? error : (error.message ?? body), error.metadata?.raw].filter(Boolean);
    return { said: said.join(" "), code: code >= 400 && code < 600 ? code : undefined };
  } catch {
    return { said: body.replace(/(<[^>]*>|\s)+/g, " ").trim() };
  }
}

const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|ETIMEDOUT|CONNECT_TIMEOUT|CERT|SSL|INVALID_URL|bad port/;

export function connectionFailure(error: unknown): CallFailure {
  let root = error;
  while (root instanceof Error && root.cause && !(root instanceof CallFailure)) root = root.cause;
  if (root instanceof CallFailure) return root;
  const code = root instanceof Error && "code" in root ? String(root.code) : "";
  const said = messageOf(root) || code;
  return new CallFailure(UNREACHABLE.test(code + said) ? "endpoint-down" : "reply-dropped", `(${said})`);
}

const STATED_WINDOW = [
  /"n_ctx":\s*(\d+)/,
  /> ([\d,]+) maximum/,
  /context (?:length|size|window)(?: is| of)?(?: only)?[ :(]+([\d,]+)/i,
];

/** The window that an overflow error names, if it names one. */
export function windowStatedIn({ body }: CallFailure): number | undefined {
  const stated = STATED_WINDOW.map((pattern) => Number(pattern.exec(body)?.[1]?.replaceAll(",", "")));
  return stated.find((tokens) => tokens >= 256);
}
