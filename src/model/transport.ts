import { Agent, fetch as send } from "undici";
import { serverEvent } from "./chat-protocol.ts";
import { CallFailure, refusal } from "./failures.ts";

let dispatcher: Agent | undefined;
const listeners = new WeakMap<AbortSignal, () => void>();

/** Tells of all that arrives for the request with this signal, also the keep-alives that the provider swallows. */
export function onBytes(signal: AbortSignal, listener: () => void): void {
  listeners.set(signal, listener);
}

/**
 * The `fetch` under the provider. It lifts Node's five-minute limits, which a slow local model can pass, and
 * reads the answers that are not a stream.
 */
export async function transport(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  dispatcher ??= new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const headers = [...new Headers(init?.headers)];
  const request = { method: "POST", headers, body: String(init?.body), signal: init?.signal, dispatcher };
  const response = await send(String(url), request);
  if (!response.ok) throw refusal(response.status, await response.text(), response.headers.get("retry-after"));
  const type = response.headers.get("content-type") ?? "";
  if (type.includes("text/html")) throw new CallFailure("wrong-endpoint", "It answered with a web page.");
  if (type.includes("application/json")) return new Response(asStream(await response.text()));
  const reader = response.body?.getReader();
  const body = new ReadableStream({
    async pull(controller) {
      const read = await reader?.read();
      if (init?.signal) listeners.get(init.signal)?.();
      if (read?.value) controller.enqueue(read.value);
      else controller.close();
    },
    cancel: (reason) => reader?.cancel(reason),
  });
  return new Response(body);
}

/** A whole completion from a server that does not stream, or an error under a 200. */
function asStream(body: string): string {
  if (body.trimStart().startsWith("data:")) return body;
  const { choices, ...rest } = JSON.parse(body);
  if (!choices?.[0]?.message) throw refusal(200, body);
  return serverEvent({ ...rest, choices: [{ ...choices[0], delta: choices[0].message }] });
}
