import { randomBytes } from "node:crypto";
import { PREVIEW_LABEL } from "../../../core/preview.ts";
import type { Database } from "../../../store/database.ts";

/** `app` is the hand-over, whichever revision that is; `r3` is any other revision; `live` is the dev server. */
export type PreviewName = "app" | "live" | `r${number}`;
export type Place = { projectId: string; name: PreviewName };

/** A project keeps its key for life, since a browser files an app's storage under the host's name. */
export async function labelOf(db: Database, { projectId, name }: Place): Promise<string> {
  const kept = db.selectFrom("previewKeys").select("key").where("projectId", "=", projectId);
  if (!(await kept.executeTakeFirst())) {
    await db
      .insertInto("previewKeys")
      .values({ projectId, key: randomBytes(16).toString("hex") })
      .onConflict((conflict) => conflict.column("projectId").doNothing())
      .execute();
  }
  return `${name}-${(await kept.executeTakeFirstOrThrow()).key}`;
}

export async function placeOf(db: Database, label: string): Promise<Place | null> {
  const [, name, key = ""] = PREVIEW_LABEL.exec(label) ?? [];
  const row = await db.selectFrom("previewKeys").select("projectId").where("key", "=", key).executeTakeFirst();
  return row ? { projectId: row.projectId, name: name as PreviewName } : null;
}
