import { type IncomingMessage, request as requestOf, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import type { Address } from "../../../host/sandbox/command.ts";
import { answerPlainly } from "./built-files.ts";

/** Passes a request to a sandboxed server, and its answer back. */
export function forward(address: Address, request: IncomingMessage, response: ServerResponse): void {
  const { method, url: path, headers } = request;
  const onward = requestOf({ ...address, method, path, headers, agent: false }, (answer) => {
    try {
      // At once, so that an event stream opens before its first event.
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    } catch {
      answerPlainly(response, 502, "The app's back end sent an answer that is not valid HTTP.");
    }
  });
  onward.on("error", () => answerPlainly(response, 502, "The app's back end did not answer."));
  response.on("close", () => onward.destroy());
  request.pipe(onward);
}

/** The same for a WebSocket. */
export function forwardUpgrade(address: Address, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const onward = connect("socketPath" in address ? { path: address.socketPath } : address);
  const headers = request.rawHeaders.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`));
  onward.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
  onward.write(head);
  pipeline(socket, onward, socket, () => {});
}
