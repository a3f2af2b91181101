import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { relayBody } from "../../host/serving/forward.ts";
import { contentPolicy } from "./policy.ts";

/** The page has no origin, so to the browser even its own files are another's. The label in the path is the proof. */
export const OPEN_TO_THE_FRAME = {
  "access-control-allow-origin": "*",
  "access-control-allow-methods": "*",
  "access-control-allow-headers": "*",
};

export type Frame = { prefix: string; path: string; grantedHosts: string[] };

/** Sends on an app's answer from the studio's own host, where it may set no header but its type. */
export function relayOnNoOrigin(answer: IncomingMessage, response: ServerResponse, frame: Frame): void {
  const type = answer.headers["content-type"] ?? "application/octet-stream";
  const sandbox = "sandbox allow-scripts allow-forms allow-popups";
  response.writeHead(answer.statusCode ?? 502, {
    ...OPEN_TO_THE_FRAME,
    "content-type": type,
    "content-security-policy": `${sandbox}; ${contentPolicy(frame.grantedHosts)}; frame-ancestors 'self'`,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  });
  const isBuiltText = /^text\/(html|css|javascript)/.test(type) && !frame.path.startsWith("/api");
  if (!isBuiltText) return void relayBody(answer, response);
  text(answer).then(
    (content) => response.end(type.startsWith("text/html") ? adaptPage(content, frame) : adaptAsset(content, frame)),
    () => response.destroy(),
  );
}

/** A build expects to be served at `/`. Vite names its files there as "/assets/…", and as "assets/…" to preload them. */
function adaptAsset(content: string, { prefix }: Frame): string {
  return content.replace(/(["'`(]\/?)assets\//g, `$1${prefix.slice(1)}/assets/`);
}

function adaptPage(html: string, { prefix }: Frame): string {
  const script = `<script>${standIns(prefix)}</script>`;
  return html
    .replace(/\b(src|href)=(["'])\/(?!\/)/g, `$1=$2${prefix}/`)
    .replace(/^(\s*<!doctype[^>]*>)?/i, (doctype) => doctype + script);
}

/** Runs first in the page: it hides the prefix from the router, adds it to requests, and keeps storage in memory. */
function standIns(prefix: string): string {
  return `{
  const prefix = ${JSON.stringify(prefix)};
  history.replaceState(null, "", location.pathname.slice(prefix.length) + location.search + location.hash);
  const within = (address) => {
    const url = new URL(address, location.href);
    const isOwn = url.host === location.host && !url.pathname.startsWith(prefix);
    return isOwn ? prefix + url.pathname + url.search : address;
  };
  const { fetch } = window;
  window.fetch = (what, options) =>
    fetch(what instanceof Request ? what : within(what), { ...options, credentials: "omit" });
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, address, ...rest) {
    open.call(this, method, within(address), ...rest);
  };
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    setAttribute.call(this, name, name === "src" ? within(value) : value);
  };
  for (const name of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    const value = {
      getItem: (key) => items.get(String(key)) ?? null,
      setItem: (key, item) => void items.set(String(key), String(item)),
      removeItem: (key) => void items.delete(String(key)),
      clear: () => items.clear(),
      key: (index) => [...items.keys()][index] ?? null,
      get length() { return items.size; },
    };
    Object.defineProperty(window, name, { value });
  }
}`;
}
