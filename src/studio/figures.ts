import { sql } from "kysely";
import type { Store } from "../store/store.ts";
import { spendOf } from "./spend.ts";
import type { Figures } from "./studio.ts";

/** Read from the database, so every process gives the same figures. PostgreSQL returns counts and sums as text. */
export async function figuresOf({ db }: Store): Promise<Figures> {
  const count = sql<string>`count(*)`.as("count");
  const tally = (rows: { label: string; count: string }[]) =>
    Object.fromEntries(rows.map((row) => [row.label, Number(row.count)]));
  const spent = await db
    .selectFrom("revisions")
    .select(({ fn }) => [
      fn.sum<number | null>("cost").as("cost"),
      fn.sum("inputTokens").as("input"),
      fn.sum("outputTokens").as("output"),
    ])
    .executeTakeFirstOrThrow();
  const oldest = await db
    .selectFrom("attempts")
    .select("queuedAt")
    .where("state", "=", "queued")
    .orderBy("queuedAt")
    .limit(1)
    .executeTakeFirst();
  return {
    projects: tally(await db.selectFrom("projects").select(["status as label", count]).groupBy("status").execute()),
    attempts: tally(await db.selectFrom("attempts").select(["state as label", count]).groupBy("state").execute()),
    workers: (await db.selectFrom("workers").select("id").where("works", "=", "all").execute()).length,
    longestWaitSeconds: oldest ? (Date.now() - oldest.queuedAt) / 1000 : 0,
    ...spendOf({ cost: spent.cost, inputTokens: Number(spent.input), outputTokens: Number(spent.output) }),
  };
}
