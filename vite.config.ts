import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  plugins: [react()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The page's Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // core/ keeps small functions beside zod schemas. This lets the page take the one without the other.
      treeshake: {
        manualPureFunctions: ["z"],
        moduleSideEffects: [{ test: /[\\/](src[\\/]core|node_modules[\\/]zod)[\\/]/, sideEffects: false }],
      },
    },
  },
  server: { proxy: { "/api/": { target: "http://127.0.0.1:4700" } } },
});
