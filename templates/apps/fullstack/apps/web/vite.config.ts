import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** In development the API runs inside Vite, so there is one process and one port, and edits to it apply at once. */
function api(): Plugin {
  const entry = fileURLToPath(new URL("../api/src/app.ts", import.meta.url));
  return {
    name: "api",
    configureServer(server) {
      const listeners = new WeakMap<object, ReturnType<typeof getRequestListener>>();
      server.middlewares.use(async (request, response, next) => {
        if (!request.url?.startsWith("/api/")) return next();
        try {
          const { createApp } = await server.ssrLoadModule(entry);
          const listener = listeners.get(createApp) ?? getRequestListener(createApp().fetch);
          listeners.set(createApp, listener);
          await listener(request, response);
        } catch (error) {
          next(error);
        }
      });
    },
  };
}

export default defineConfig({ plugins: [react(), tailwindcss(), api()], build: { reportCompressedSize: false } });
