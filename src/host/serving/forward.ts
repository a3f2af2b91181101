import { type IncomingMessage, request as requestOf, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import type { Address } from "../sandbox/command.ts";

export type Handlers = {
  handle(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
};

/** Passes a request to a sandboxed server, and its answer back, unchanged unless `relay` sends it. */
export function forward(
  address: Address,
  request: IncomingMessage,
  response: ServerResponse,
  relay = relayAsItIs,
): void {
  const { method, url: path, headers } = request;
  const onward = requestOf({ ...address, method, path, headers, agent: false }, (answer) => {
    try {
      relay(answer, response);
    } catch {
      answerPlainly(response, 502, "The app's back end sent an answer that is not valid HTTP.");
    }
  });
  onward.on("error", () => answerPlainly(response, 502, "The app's back end did not answer."));
  response.on("close", () => onward.destroy());
  request.pipe(onward);
}

function relayAsItIs(answer: IncomingMessage, response: ServerResponse): void {
  // At once, so that an event stream opens before its first event.
  response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
  relayBody(answer, response);
}

/** Either side may hang up at any time. The pipeline then closes the other, which is all there is to do. */
export function relayBody(answer: IncomingMessage, response: ServerResponse): void {
  pipeline(answer, response, () => {});
}

/** A request's first line and headers, as they go over the wire. */
export function headOf({ method, url, headers }: IncomingMessage): Buffer {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
}

/** Passes on a WebSocket, until either side hangs up. */
export function forwardUpgrade(address: Address, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const onward = connect("socketPath" in address ? { path: address.socketPath } : address);
  onward.write(headOf(request));
  onward.write(head);
  pipeline(socket, onward, socket, () => {});
}

export function answerPlainly(response: ServerResponse, status: number, text: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}
