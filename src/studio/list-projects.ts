import { sql } from "kysely";
import { HandoverError } from "../core/errors.ts";
import type { ProjectSummary } from "../core/project.ts";
import type { Page } from "../core/requests.ts";
import { foldForSearch } from "../core/search-text.ts";
import type { ProjectRow, RevisionRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { spendOf } from "./spend.ts";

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

/** 4 for the title itself, 3 for its start, 2 for any part of it, 1 for the brief or the id, and 0 for no match. */
function closenessTo(search: string) {
  const folded = foldForSearch(search);
  const literal = folded.replace(/[!%_]/g, "!$&");
  return sql<number>`case
    when "searchTitle" = ${folded} then 4
    when "searchTitle" like ${`${literal}%`} escape '!' then 3
    when "searchTitle" like ${`%${literal}%`} escape '!' then 2
    when "searchBrief" || ' ' || id like ${`%${literal}%`} escape '!' then 1
    else 0 end`;
}

/**
 * Newest first; in a search, the closest matches come before that.
 * `after` is the `next` of the page before, so a page costs the same however far back it lies.
 */
export async function listProjects(
  { db }: Store,
  { after, limit = 50, search }: { after?: string; limit?: number; search?: string } = {},
): Promise<Page<ProjectSummary>> {
  const size = Math.min(Math.max(1, limit), MAX_PAGE);
  const closeness = search?.trim() ? closenessTo(search.trim()) : null;
  let query = db
    .selectFrom("projects")
    .select([...SUMMARY_COLUMNS, (closeness ?? sql<number>`0`).as("closeness")])
    .$if(closeness !== null, (found) => found.where(sql<boolean>`${closeness} > 0`).orderBy("closeness", "desc"))
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .limit(size + 1);
  if (after) {
    const [createdAt, id, rank = "4"] = after.split("~");
    if (!createdAt || !id || !/^\d$/.test(rank)) {
      const fix = "Give the `next` of the page before, or leave it out.";
      throw new HandoverError({ code: "bad-cursor", problem: `"${after}" is no place in the list.`, fix });
    }
    query = query.where(
      closeness
        ? sql<boolean>`(${closeness}, "createdAt", id) < (${Number(rank)}, ${createdAt}, ${id})`
        : sql<boolean>`("createdAt", id) < (${createdAt}, ${id})`,
    );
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
    next: rows.length > size ? [last.createdAt, last.id, ...(closeness ? [last.closeness] : [])].join("~") : null,
  };
}
