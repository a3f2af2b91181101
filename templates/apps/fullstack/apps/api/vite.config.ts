import { defineConfig } from "vite";

// The server is bundled with its dependencies, so that it runs without node_modules.
export default defineConfig({
  ssr: { noExternal: true },
  build: { ssr: "src/server.ts", target: "node20", rolldownOptions: { output: { entryFileNames: "server.mjs" } } },
});
