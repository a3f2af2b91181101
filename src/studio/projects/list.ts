import { sql } from "kysely";
import { HandoverError } from "../../core/errors.ts";
import type { ProjectSummary } from "../../core/project.ts";
import type { Page } from "../../core/requests.ts";
import type { ProjectRow, RevisionRow } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { spendOf } from "../spend.ts";

const SUMMARY_COLUMNS = [
  "id",
  "title",
  "brief",
  "revision",
  "acceptedRevision",
  "runId",
  "status",
  "createdAt",
  "updatedAt",
  "thumbnail",
] as const;
const MAX_PAGE = 500;

export function summaryOf(
  project: Pick<ProjectRow, (typeof SUMMARY_COLUMNS)[number]>,
  revisions: Pick<RevisionRow, "cost" | "inputTokens" | "outputTokens">[],
): ProjectSummary {
  const { id, title, brief, revision, acceptedRevision, runId, status, createdAt, updatedAt, thumbnail } = project;
  return {
    id,
    title,
    brief,
    revision,
    acceptedRevision,
    runId,
    status,
    ...spendOf(...revisions),
    createdAt,
    updatedAt,
    thumbnail,
  };
}

/** Newest first. `after` is the `next` of the page before, so a page costs the same however far back it lies. */
export async function listProjects(
  { db }: Store,
  { after, limit = 50, search }: { after?: string; limit?: number; search?: string } = {},
): Promise<Page<ProjectSummary>> {
  const size = Math.min(Math.max(1, limit), MAX_PAGE);
  let query = db
    .selectFrom("projects")
    .select(SUMMARY_COLUMNS)
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .limit(size + 1);
  if (after) {
    const [createdAt, id] = after.split("~");
    if (!createdAt || !id) {
      const fix = "Give the `next` of the page before, or leave it out.";
      throw new HandoverError({ code: "bad-cursor", problem: `"${after}" is no place in the list.`, fix });
    }
    query = query.where(sql<boolean>`("createdAt", id) < (${createdAt}, ${id})`);
  }
  if (search?.trim()) {
    const pattern = `%${search.trim().replace(/[!%_]/g, "!$&")}%`;
    query = query.where(sql<boolean>`lower(title || ' ' || brief || ' ' || id) like lower(${pattern}) escape '!'`);
  }
  const rows = await query.execute();
  const page = rows.slice(0, size);
  const last = page.at(-1);
  if (!last) return { items: [], next: null };
  const spent = await db
    .selectFrom("revisions")
    .select(["projectId", "cost", "inputTokens", "outputTokens"])
    .where(
      "projectId",
      "in",
      page.map(({ id }) => id),
    )
    .execute();
  return {
    items: page.map((project) =>
      summaryOf(
        project,
        spent.filter(({ projectId }) => projectId === project.id),
      ),
    ),
    next: rows.length > size ? `${last.createdAt}~${last.id}` : null,
  };
}
