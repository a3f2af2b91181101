import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { createApp } from "./app.ts";

const root = fileURLToPath(new URL("../../web/dist", import.meta.url));
const app = createApp()
  .use(serveStatic({ root }))
  .get("/assets/*", (c) => c.notFound())
  .get("*", serveStatic({ root, path: "index.html" }));

serve({ fetch: app.fetch, port: Number(process.env.PORT ?? 3000), hostname: process.env.HOST }, ({ port }) => {
  console.log(`Listening on http://localhost:${port}`);
});
