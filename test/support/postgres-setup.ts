import { postgresPrograms, startPostgres } from "./postgres.ts";

/** Vitest's global set-up for the project that runs on PostgreSQL. */
export default async function setup({ provide }) {
  provide("postgres", { url: null });
  if (!postgresPrograms()) return;
  const server = await startPostgres();
  provide("postgres", { url: server.url });
  return server.stop;
}
