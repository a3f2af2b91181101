import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { ZodError } from "zod";
import { createRoutes } from "./routes.ts";
import { openStore, type Store } from "./store.ts";

/** The routes under /api, with every failure answered as `{ error }`. */
export function createApp(store: Store = openStore(process.env.DATA_DIR ?? ".data")) {
  return new Hono()
    .use("/api/*", bodyLimit({ maxSize: 10 * 1024 * 1024 }))
    .get("/api/health", (c) => c.json({ ok: true }))
    .route("/api", createRoutes(store))
    .all("/api/*", (c) => c.json({ error: "Not found" }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      if (error instanceof SyntaxError) return c.json({ error: "The request is not valid JSON" }, 400);
      if (error instanceof ZodError)
        return c.json({ error: error.issues.map(({ message }) => message).join(". ") }, 400);
      console.error(error);
      return c.json({ error: "Something went wrong" }, 500);
    });
}
