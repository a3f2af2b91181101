import mime from "mime";
import { HandoverError } from "../core/errors.ts";
import { Folder } from "../store/folder.ts";
import type { App } from "./context.ts";
import { noSuchRoute } from "./errors.ts";
import { PathParams } from "./parsing.ts";
import { sendFromDisk } from "./send-file.ts";

const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** The built page. It holds the sign-in, so it needs no token. */
export function servePage(app: App, root: string, previewHosts: string): void {
  const folder = new Folder(root);
  const policy = `${PAGE_POLICY}; frame-src 'self' ${previewHosts}; connect-src 'self' ${previewHosts}`;
  const schema = { hide: true, params: PathParams.pick({ "*": true }) };
  app.get("/*", { schema, config: { access: "public" } }, async (request, reply) => {
    const asked = request.params["*"];
    if (/^api(\/|$)/.test(asked)) throw noSuchRoute(request);
    const isAsset = asked.startsWith("assets/");
    const path = isAsset || (await folder.exists(asked)) ? asked : "index.html";
    if (path === "index.html" && !(await folder.exists(path))) throw notBuilt(root);
    return sendFromDisk(reply, await folder.resolve(path), {
      "content-type": mime.getType(path) ?? "application/octet-stream",
      "content-security-policy": policy,
      "cache-control": isAsset ? "public, max-age=31536000, immutable" : "no-cache",
    });
  });
}

function notBuilt(root: string): HandoverError {
  return new HandoverError({
    code: "page-not-built",
    kind: "not-found",
    problem: `The page has not been built: ${root} has no index.html. The API works without it.`,
    fix: "Run `npm run build`.",
  });
}
