// An OpenAI-compatible endpoint that follows a script. It needs no test runner, so benchmarks use it too.
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { deltasOf, END_OF_STREAM, serverEvent, taskOf, textOf } from "../../src/model/chat-protocol.ts";
import { sendJson, serveOnLoopback } from "./loopback.ts";

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** An answer without tools. Anything but a string is sent as JSON. `more` takes `usage`, `cost` and `delayMs`. */
export const says = (text, more = {}) => ({ text: asText(text), ...more });
/** A tool call. A string is sent as the arguments just as it is, so it may be malformed. */
export const calls = (name, input = {}, more = {}) => ({ calls: [{ name, arguments: asText(input) }], ...more });
/** Several calls in one turn. */
export const together = (...turns) => ({ calls: turns.flatMap((turn) => turn.calls) });

/** The first half of a turn, then a `length` stop. */
export const cutOff = (turn) => ({ ...halfOf(turn), finish: "length" });
/** The first half of a turn, then a reset connection. */
export const drops = (turn) => ({ ...halfOf(turn), ending: "reset" });
/** The first half of a turn, then an error event inside the stream. */
export const breaks = (turn, error = { code: 502, message: "Provider disconnected" }) => ({ ...halfOf(turn), error });
/** Silence: before the first byte, or after the first half of a turn. */
export const stalls = (turn) => (turn ? { ...halfOf(turn), ending: "stall" } : { silent: true });
/** An error body with this status, which may be 200. `error` is a message or the whole error object. */
export const refuses = (status, error = "Refused.", headers = {}) => ({
  status,
  headers,
  body: { error: typeof error === "string" ? { message: error } : error },
});
export const empty = () => ({});
export const onlyThinks = (reasoning = "Let me think about this.") => ({ reasoning });

function halfOf(turn) {
  const half = (text) => text.slice(0, Math.ceil(text.length / 2));
  if (!turn.calls) return { ...turn, text: half(turn.text) };
  const last = turn.calls.at(-1);
  return { ...turn, calls: turn.calls.with(-1, { ...last, arguments: half(last.arguments) }) };
}

/**
 * `script` is a list of turns, or `(request) => turn`. A turn in a list may itself be such a function.
 * `routes` gives the JSON of other paths, such as `/v1/models`. `root` and `query` make up the address.
 * Other options are defaults for every turn.
 */
export async function serveModel(
  script,
  { routes = {}, root = "/v1", query = "", keepRequests = true, ...defaults } = {},
) {
  const requests = [];
  let count = 0;
  const { origin, close } = await serveOnLoopback(async (incoming, response) => {
    if (incoming.url in routes) return sendJson(response, 200, routes[incoming.url]);
    if (incoming.url !== `${root}/chat/completions${query}`) return response.writeHead(404).end();
    const request = described(await json(incoming), incoming.headers);
    if (keepRequests) requests.push(request);
    const number = ++count;
    const next = Array.isArray(script) ? script[number - 1] : script;
    const turn = typeof next === "function" ? await next(request) : next;
    const unscripted = refuses(400, `The script has no turn for request ${number}.`);
    await answer(response, request, { ...defaults, ...(turn ?? unscripted) }, number);
  });
  return { baseUrl: `${origin}${root}${query}`, requests, close };
}

/** The body as it was sent, and what a script most often asks of it. */
function described(body, headers) {
  return {
    ...body,
    headers,
    task: taskOf(body),
    name: body.response_format?.json_schema?.name,
    turn: body.messages.filter(({ role }) => role === "assistant").length,
    toolNames: (body.tools ?? []).flatMap((tool) => tool.function?.name ?? []),
    text: body.messages.map(textOf).join("\n"),
    last: textOf(body.messages.at(-1)),
  };
}

async function answer(response, request, turn, number) {
  if (turn.delayMs) await sleep(turn.delayMs);
  if (turn.silent) return;
  if (turn.status) return sendJson(response, turn.status, turn.body, turn.headers);
  const text = turn.text ?? "";
  const calls = (turn.calls ?? []).map((call, index) => ({ id: `call_${number}_${index}`, ...call }));
  const finish_reason = turn.finish ?? (calls.length ? "tool_calls" : "stop");
  const usage = {
    prompt_tokens: turn.usage?.input ?? Math.ceil(request.text.length / 4),
    completion_tokens: turn.usage?.output ?? Math.ceil(JSON.stringify([text, calls]).length / 4),
    cost: turn.cost,
    ...turn.usageExtras,
  };
  const extras = { reasoning_content: turn.reasoning, ...turn.extras };
  const chunk = (choice) => ({ model: request.model, choices: [{ index: 0, ...choice }] });

  if (!request.stream || turn.unstreamed) {
    const tool_calls = calls.map(({ id, ...call }) => ({ id, type: "function", function: call }));
    const message = { role: "assistant", content: text, tool_calls, ...extras };
    return sendJson(response, 200, { ...chunk({ message, finish_reason }), usage });
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const delta of [{ role: "assistant", ...extras }, ...deltasOf({ text, calls }, turn.pieceSize ?? 200)]) {
    response.write(serverEvent(chunk({ delta })));
    if (turn.pieceDelayMs) await sleep(turn.pieceDelayMs);
  }
  if (turn.ending === "stall") return;
  if (turn.ending === "reset") return response.write(": \n\n", () => response.destroy());
  if (turn.error) return response.end(serverEvent({ error: turn.error }));
  response.end(serverEvent(chunk({ delta: {}, finish_reason })) + serverEvent({ choices: [], usage }) + END_OF_STREAM);
}
