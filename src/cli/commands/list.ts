import type { ProjectSummary } from "../../core/project.ts";
import type { Page } from "../../core/requests.ts";
import { truncate } from "../../core/words.ts";
import { EXIT } from "../exit-status.ts";
import { withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { aligned, dim, dollars, oneLine, STATUS } from "../views/style.ts";

type Flags = { search?: string; limit: number; after?: string };

export default async function list(terminal: Terminal, { search, limit, after }: Flags) {
  terminal.result(await withStudio(terminal, ({ projects }) => projects.list({ search, limit, after })), listLines);
  return EXIT.done;
}

function listLines({ items, next }: Page<ProjectSummary>): string[] {
  if (items.length === 0) return ["No projects. Start one with `handover run`, or try `handover demo`."];
  const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
  const rows = items.map(({ id, status, title, cost, createdAt }) => [
    id,
    STATUS[status],
    dim(day.format(new Date(createdAt))),
    dim(cost === null ? "" : dollars(cost)),
    truncate(oneLine(title), 42),
  ]);
  return [...aligned(rows), ...(next ? [dim(`More: handover list --after ${next}`)] : [])];
}
