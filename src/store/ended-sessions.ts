import type { Database } from "./database.ts";

/** Sign-ins that were ended before their time. They are in the database, so that every process refuses them. */
export type EndedSessions = {
  /** `expiresAt`, in milliseconds, is when its cookie is refused anyway. */
  add(id: string, expiresAt: number): Promise<void>;
  has(id: string): Promise<boolean>;
};

export function endedSessionsIn(db: Database): EndedSessions {
  return {
    async add(id, expiresAt) {
      await db.deleteFrom("endedSessions").where("expiresAt", "<", Date.now()).execute();
      await db
        .insertInto("endedSessions")
        .values({ id, expiresAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    has: async (id) =>
      Boolean(await db.selectFrom("endedSessions").select("id").where("id", "=", id).executeTakeFirst()),
  };
}
