import { inject } from "vitest";
import { createDatabase } from "./postgres.ts";

/** A new database when the tests run on PostgreSQL, and nothing when they run on SQLite. */
export async function newDatabase() {
  const postgres = inject("postgres");
  return postgres ? createDatabase(postgres.url) : undefined;
}
