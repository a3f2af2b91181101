import type { IncomingMessage, ServerResponse } from "node:http";
import { relayBody } from "../../host/serving/forward.ts";
import { contentPolicy } from "./policy.ts";

/** Sends on an app's answer, less what would keep it off the stage or would touch its sibling, the studio. */
export function relayOnOwnOrigin(answer: IncomingMessage, response: ServerResponse, grantedHosts: string[]): void {
  const { "x-frame-options": _, "clear-site-data": __, connection: ___, ...headers } = answer.headers;
  const ownPolicy = String(headers["content-security-policy"] ?? "").replace(/frame-ancestors[^;,]*;?/gi, "");
  response.writeHead(answer.statusCode ?? 502, {
    ...headers,
    "content-security-policy": [contentPolicy(grantedHosts), ownPolicy.trim()].filter(Boolean).join(", "),
    // The host's name is the preview's only secret.
    "referrer-policy": "same-origin",
    "origin-agent-cluster": "?1",
  });
  response.flushHeaders();
  relayBody(answer, response);
}
