import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/store/database.ts";
import { postgresBackend } from "../../src/store/postgres.ts";
import { newDatabase } from "../support/database.ts";

async function open(url) {
  const db = await openDatabase(postgresBackend(url));
  onTestFinished(() => db.destroy());
  return db;
}

test("the limit on an idle transaction is set by the transaction, since a pooler refuses it for the session", async () => {
  const db = await open(await newDatabase());
  const limitOn = async (on) =>
    (await sql`select current_setting('idle_in_transaction_session_timeout') as value`.execute(on)).rows[0].value;

  expect(await db.transaction().execute(limitOn)).toBe("10s");
  expect(await limitOn(db)).toBe("0");
});

test("the lock for migrations ends with its transaction, since a pooler may not give the same session back", async () => {
  const url = await newDatabase();
  const [db] = await Promise.all([open(url), open(url), open(url)]);
  const adapter = postgresBackend(url).dialect.createAdapter();
  const held = sql`select from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()`;

  const counts = await db.connection().execute(async (connection) => {
    await adapter.acquireMigrationLock(connection);
    const during = await connection.transaction().execute((transaction) => held.execute(transaction));
    return [during.rows.length, (await held.execute(connection)).rows.length];
  });

  expect(counts).toEqual([1, 0]);
});
