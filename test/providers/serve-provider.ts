// A provider on loopback that follows a script and refuses what the real one would. It needs no test runner.
// No rule here was tried against a live service. Where a provider does not publish an error's wording, it follows
// third-party reports and may not be exact.
import { text as textIn } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { sendJson, serveOnLoopback } from "../support/loopback.ts";
import { refuses } from "../support/scripted-model.ts";
import { described, REASONING_TOKENS, tokensIn } from "./conversation.ts";
import { DIALECTS } from "./dialects.ts";
import { HOSTED } from "./hosted.ts";
import { PromptCache } from "./prompt-cache.ts";
import { Refusal } from "./refusal.ts";

/**
 * `name` is a key of `HOSTED` or `DIALECTS`. `script` is a list of turns, or `(request) => turn`.
 * `models` adds to the models that the server knows (on Azure, deployments). `apiKey`, `window` and a dialect's
 * `maxPictures` and `tokensPerMinute` replace the provider's own. Other options are defaults for every turn.
 *
 * `requests` holds those that reached the script. `refusals` holds `{ status, message }` for each that broke a rule;
 * the status is 200 where the real service does the wrong thing without an error.
 */
export async function serveProvider(name, script, { models = [], ...options } = {}) {
  const service = { ...(HOSTED[name] ?? DIALECTS[name]), ...options };
  if (!service.route) throw new Error(`There is no provider called ${name}.`);
  const requests = [];
  const refusals = [];
  const server = {
    ...service,
    known: [...new Set([...Object.values(service.models), ...models])],
    cache: new PromptCache(),
    /** What each piece of reasoning was issued for, by its signature or id. */
    issued: new Map(),
    flag: (message) => refusals.push({ status: 200, message }),
  };

  async function handle(incoming, response) {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, "http://127.0.0.1");
    const sent = await textIn(incoming);
    const route = service.route({ method, url, headers, path: url.pathname }, server);
    if (route?.json) return sendJson(response, 200, route.json);
    // Asking what kind of server this is breaks no rule.
    if (!route && method === "GET") return sendJson(response, 404, service.error(404, "Not Found"));
    if (!route) throw new Refusal(404, `Invalid URL (${method} ${url.pathname})`);

    const body = parsed(sent);
    const { wire, model = body.model, stream = body.stream } = route;
    if (!server.known.includes(model)) throw service.unknownModel(model);
    const call = { body, headers, model, bytes: Buffer.byteLength(sent) };
    const request = { ...described(wire.read(call, server)), ...call, path: url.pathname };
    wire.checkSize(request, server);

    const number = requests.push(request);
    const next = Array.isArray(script) ? script[number - 1] : script;
    const scripted = typeof next === "function" ? await next(request) : next;
    const turn = { ...options, ...(scripted ?? refuses(400, `The script has no turn for request ${number}.`)) };
    if (turn.delayMs) await sleep(turn.delayMs);
    if (turn.silent) return;
    if (turn.status) {
      const { message, ...details } = turn.body.error;
      return sendJson(response, turn.status, service.error(turn.status, message, details), turn.headers);
    }
    const answer = answerOf(turn, number, request.maxTokens ?? service.defaultOutput);
    const reply = wire.reply(request, answer, server);
    if (stream && !turn.unstreamed) return sendStream(response, reply, turn);
    sendJson(response, 200, reply.whole);
  }

  const { origin, close } = await serveOnLoopback((incoming, response) =>
    handle(incoming, response).catch((error) => {
      // A request so malformed that no rule foresaw it must not pass unnoticed either.
      const { status = 500, message, details, body } = error;
      refusals.push({ status, message });
      sendJson(response, status, body ?? service.error(status, message, details));
    }),
  );
  const { provider, apiKey } = service;
  return {
    provider,
    origin,
    baseUrl: origin + service.root,
    apiKey,
    models: service.models,
    requests,
    refusals,
    close,
  };
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The request body is not valid JSON.");
  }
}

/** A turn as a model would give it: reasoning comes first, and the output limit cuts off what does not fit. */
function answerOf(turn, number, maxTokens = Number.POSITIVE_INFINITY) {
  let room = Math.max(0, maxTokens - REASONING_TOKENS) * 4;
  let cut = turn.finish === "length";
  const cutToFit = (whole) => {
    const part = whole.slice(0, room);
    room -= part.length;
    cut ||= part !== whole;
    return part;
  };
  const text = cutToFit(turn.text ?? "");
  const calls = (turn.calls ?? []).map((call) => ({ ...call, arguments: cutToFit(call.arguments) }));
  const written = tokensIn(text + calls.map((call) => call.arguments).join(""));
  return { ...turn, number, text, calls, cut, outputTokens: turn.usage?.output ?? written + REASONING_TOKENS };
}

async function sendStream(response, { events, closing, failure }, turn) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events) {
    response.write(event);
    if (turn.pieceDelayMs) await sleep(turn.pieceDelayMs);
  }
  if (turn.ending === "stall") return;
  if (turn.ending === "reset") return response.write(": \n\n", () => response.destroy());
  response.end(turn.error ? failure(turn.error) : closing.join(""));
}
