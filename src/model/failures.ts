import { APICallError } from "@ai-sdk/provider";
import { messageOf } from "../core/errors.ts";
import { parseRetryAfter } from "../core/retry-after.ts";
import { truncate } from "../core/words.ts";
import { networkFault } from "../host/outbound.ts";
import type { Cause } from "./causes.ts";

/** One try that went wrong. The caller decides what follows from it. */
export class CallFailure extends Error {
  readonly reason: Cause;
  /** The endpoint's own message, and the whole body around it. */
  readonly said: string;
  readonly body: string;
  readonly retryAfterMs: number | undefined;
  /** Advice that is more exact than its cause's own. */
  readonly fix: string | undefined;

  constructor(
    reason: Cause,
    message = "",
    more: Partial<Pick<CallFailure, "said" | "body" | "retryAfterMs" | "fix">> = {},
  ) {
    super(truncate(message, 500));
    this.reason = reason;
    this.said = more.said ?? "";
    this.body = more.body ?? "";
    this.retryAfterMs = more.retryAfterMs;
    this.fix = more.fix;
  }
}

const ABOUT_THE_ACCOUNT: [RegExp, Cause][] = [
  [/in_flight_budget_exhausted/, "credit-held"],
  [
    /insufficient[_ ](quota|credits?|balance)|payment_required|credit balance|key limit exceeded|specified API usage limits/i,
    "no-credit",
  ],
  [/quota.*\blimit: 0\b/is, "not-in-plan"],
  [/"quotaId":\s*"[^"]*PerDay/, "daily-quota"],
  // Where waiting would help, the message also says how much was used.
  [/\([IO]?TPM\): Limit \d+, Requested/, "over-allowance"],
];

// Servers disagree on statuses, and some send errors under a 200, so their words are read first.
const BY_WORDS: [RegExp, Cause][] = [
  ...ABOUT_THE_ACCOUNT,
  [/rate[_ ]limit/i, "rate-limited"],
  [/bound to a different conversation|invalid .?signature.? in .?thinking/i, "stale-reasoning"],
  [
    /context[_ ](length|size|window|limit)|(prompt|input) is too long|too many (input )?tokens|n_ctx|input token count|maximum model length|`inputs` tokens/i,
    "context-overflow",
  ],
  [/too many images|number of images|at most \d+ image/i, "too-many-pictures"],
  [/(invalid|incorrect|missing)[_ ]api[_ ]key|api key (is )?(not valid|invalid|expired)/i, "wrong-key"],
  [/not support (tools|function)|support tool use|--jinja|enable-auto-tool-choice/i, "no-tool-calls"],
  [/support (image|vision)|image[_ ](input|url).{0,30}supported|not (a |support )?multimodal|mmproj/i, "no-vision"],
  [/"content_filter"|ResponsibleAIPolicyViolation/, "content-filtered"],
  [/api.version (is )?not supported/i, "wrong-endpoint"],
  [
    /model_not_found|DeploymentNotFound|(unknown|invalid|no such|not a valid) model|\bmodel\b.{0,80}(not found|not exist)|no models loaded/i,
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
export function refusal(httpStatus: number, body: string, headers: Record<string, string> = {}): CallFailure {
  const { said, code } = readErrorBody(body);
  const status = httpStatus === 200 ? (code ?? 502) : httpStatus;
  // These three statuses mean what they say, except where the account's state lies behind them.
  const plausible = [401, 402, 429].includes(status) ? ABOUT_THE_ACCOUNT : BY_WORDS;
  const cause = plausible.find(([pattern]) => pattern.test(body))?.[1] ?? causeOf(status, said);
  // Another program's JSON says nothing about the address that the status does not.
  const isWorthQuoting = said && !(cause === "wrong-endpoint" && said === body);
  const message = `It answered ${status}${isWorthQuoting ? `: ${said}` : "."}`;
  return new CallFailure(cause, message, { said, body, retryAfterMs: waitAskedFor(headers, body) });
}

function causeOf(status: number, said: string): Cause {
  if (status === 404) return /model|endpoints/i.test(said) ? "unknown-model" : "wrong-endpoint";
  if (status < 400) return "wrong-endpoint";
  const isAboutTheLimit = /max[_ ]?(output|completion|new)?[_ ]?tokens/i.test(said);
  return (
    BY_STATUS[status] ??
    (status >= 500 ? "provider-error" : isAboutTheLimit ? "reply-limit-refused" : "request-refused")
  );
}

/** Gemini puts the wait in the body. */
function waitAskedFor(headers: Record<string, string>, body: string): number | undefined {
  return parseRetryAfter(headers["retry-after"]) || parseRetryAfter(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]);
}

function readErrorBody(body: string): { said: string; code?: number } {
  try {
    // Gemini wraps its error in a list.
    const [parsed] = [JSON.parse(body)].flat();
    const error = parsed.error ?? parsed.response?.error ?? parsed;
    const code = Number(error.http_status ?? error.code);
    const message = [error, error.message, error.detail].find((words) => typeof words === "string") ?? body;
    return {
      said: [message, error.metadata?.raw].filter(Boolean).join(" "),
      code: code >= 400 && code < 600 ? code : undefined,
    };
  } catch {
    // Not JSON: a proxy answers in HTML or plain text.
    return { said: body.replace(/(<[^>]*>|\s)+/g, " ").trim() };
  }
}

const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|ETIMEDOUT|CONNECT_TIMEOUT|SSL|INVALID_URL|bad port/;

/** What a provider's package threw, in our terms. */
export function failureOf(error: unknown): CallFailure {
  if (APICallError.isInstance(error) && error.statusCode && error.statusCode !== 200) {
    return refusal(error.statusCode, error.responseBody ?? "", error.responseHeaders);
  }
  let root = error;
  while (root instanceof Error && root.cause && !(root instanceof CallFailure)) root = root.cause;
  if (root instanceof CallFailure) return root;
  const fault = networkFault(error);
  if (fault) return new CallFailure("network-fault", fault.problem, { fix: fault.fix });
  const code = root instanceof Error && "code" in root ? String(root.code) : "";
  const said = messageOf(root) || code;
  return new CallFailure(UNREACHABLE.test(code + said) ? "endpoint-down" : "reply-dropped", `(${said})`);
}
