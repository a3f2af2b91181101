import { fileURLToPath } from "node:url";
import Fastify from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { LOG_FORMAT } from "../store/log.ts";
import type { App, Context } from "./context.ts";
import { noSuchRoute, sendError } from "./errors.ts";
import { finishChangesOnClose } from "./finish-changes.ts";
import { guardRequests } from "./guard.ts";
import { acceptUploads } from "./multipart.ts";
import { describeApi } from "./openapi.ts";
import { servePage } from "./page.ts";
import { MAX_BODY_BYTES, parseRequests } from "./parsing.ts";
import { previewSources } from "./previews/addresses.ts";
import { servePreviews } from "./previews/serve-previews.ts";
import { ROUTES } from "./routes/index.ts";
import { createSigner } from "./signer.ts";

export type ServerOptions = Pick<Context, "studio" | "settings"> & { webRoot?: string };

/** The page and the API, ready to `listen` or to `inject` into. Closing it leaves the studio open. */
export async function buildServer({ studio, settings, webRoot }: ServerOptions): Promise<App> {
  const log = studio.host.log.output;
  const app: App = Fastify({
    // Never below errors: Fastify would log each address, and some hold a ticket.
    logger: { ...LOG_FORMAT, level: log.level === "silent" ? "silent" : "error", stream: log },
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { maxParamLength: 500 },
    // An event stream never ends by itself.
    forceCloseConnections: true,
    frameworkErrors: sendError,
  }).withTypeProvider<ZodTypeProvider>();
  const { token, previewDomain } = settings.current();
  const context: Context = { studio, settings, token, signer: createSigner(token) };

  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request) => Promise.reject(noSuchRoute(request)));
  finishChangesOnClose(app);
  servePreviews(app, context);
  guardRequests(app, context);
  parseRequests(app);
  await acceptUploads(app);
  await describeApi(app);
  for (const routes of ROUTES) routes(app, context);
  servePage(app, webRoot ?? fileURLToPath(new URL("../../dist/web", import.meta.url)), previewSources(previewDomain));
  return app;
}
