import { sendOut } from "../host/outbound.ts";
import { apiAddressOf, type Endpoint, isChatProvider, withQuery } from "./address.ts";
import { serverEvent } from "./chat-protocol.ts";
import { CallFailure, refusal } from "./failures.ts";

const listeners = new WeakMap<AbortSignal, () => void>();

/** Tells of all that arrives for the request with this signal, also the keep-alives that the provider swallows. */
export function onBytes(signal: AbortSignal, listener: () => void): void {
  listeners.set(signal, listener);
}

/** For a provider's package. Left without an address or a key, it would read other programs' variables. */
export function connectionTo(endpoint: Endpoint) {
  const address = apiAddressOf(endpoint);
  // A redirect to another origin loses a bearer token, but would carry along a key in any other header.
  const redirect = isChatProvider(endpoint.provider) ? "follow" : "manual";
  return {
    baseURL: address.root,
    apiKey: endpoint.apiKey ?? "",
    fetch: (url: string | URL | Request, init?: RequestInit) =>
      post(withQuery(String(url), address), { ...init, redirect }),
  };
}

async function post(url: string, { headers, body, signal, redirect }: RequestInit): Promise<Response> {
  const request = { method: "POST", headers: [...new Headers(headers)], body: String(body), signal, redirect };
  const response = await sendOut(url, request);
  const type = response.headers.get("content-type") ?? "";
  if (response.ok && type.includes("text/html"))
    throw new CallFailure("wrong-endpoint", "It answered with a web page.");
  if (response.ok && type.includes("application/json")) return new Response(asStream(await response.text()));
  const reader = response.body?.getReader();
  const watched = new ReadableStream({
    async pull(controller) {
      const read = await reader?.read();
      if (signal) listeners.get(signal)?.();
      if (read?.value) controller.enqueue(read.value);
      else controller.close();
    },
    cancel: (reason) => reader?.cancel(reason),
  });
  return new Response(reader && watched, { status: response.status, headers: [...response.headers] });
}

/** A whole completion from a server that does not stream, or an error under a 200. */
function asStream(body: string): string {
  if (/^\s*(data|event):/.test(body)) return body;
  const { choices, ...rest } = JSON.parse(body);
  if (!choices?.[0]?.message) throw refusal(200, body);
  return serverEvent({ ...rest, choices: [{ ...choices[0], delta: choices[0].message }] });
}
