import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { SettingsStore } from "../studio/settings/settings-store.ts";
import type { Studio } from "../studio/studio.ts";
import type { Signer } from "./signer.ts";

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

export type Context = { studio: Studio; settings: SettingsStore; token: string | undefined; signer: Signer };

/** One file of routes. */
export type Routes = (app: App, context: Context) => void;

declare module "fastify" {
  interface FastifyContextConfig {
    /** Left out: the guard and the token both apply. `public` needs no token; `ticket` has its proof in its path. */
    access?: "public" | "ticket";
  }
}
