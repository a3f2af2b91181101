import { join } from "node:path";
import { HandoverError } from "../../../core/errors.ts";
import type { ProjectRow, RevisionRow } from "../../../store/schema.ts";
import { loadSnapshot } from "../../../store/snapshots.ts";
import type { Store } from "../../../store/store.ts";
import type { PreviewServices } from "../../previews.ts";
import { appsIn, outputKindOf } from "../apps.ts";
import { openBuiltApp } from "../serve/serve-built-app.ts";
import { type Build, buildOf } from "../toolchain/records.ts";
import type { Serve } from "./hosting.ts";
import type { Place, PreviewName } from "./names.ts";
import { toolsFor } from "./tools.ts";

const handedOver = (project: ProjectRow) => project.acceptedRevision ?? project.revision;

export function nameOfRevision(project: ProjectRow, revision = handedOver(project)): PreviewName {
  return revision === handedOver(project) ? "app" : `r${revision}`;
}

export function revisionNamed(project: ProjectRow, name: PreviewName): number {
  return name === "app" ? handedOver(project) : Number(name.slice(1));
}

export async function buildAt(store: Store, { projectId, number, snapshot }: RevisionRow): Promise<Build> {
  const files = await loadSnapshot(store.db, projectId, snapshot);
  const read = (path: string) => store.blobs(projectId).read(files.get(path) ?? "");
  for (const app of (await appsIn(files, read)).filter(outputKindOf)) {
    const build = await buildOf(app, store.records(projectId));
    if (build?.site) return build;
  }
  throw new HandoverError({
    code: "never-built",
    kind: "not-found",
    problem: `Revision ${number} holds no app that was built, so there is nothing to run.`,
    fix: `Run \`handover show ${projectId}\` to see why.`,
    fixOnPage: "Look under Checks to see why.",
  });
}

/** Each name has data of its own, so that code which was not accepted cannot spoil the hand-over's. */
export function dataFolderOf({ home }: Store, { projectId, name }: Place): string {
  return join(home.appData(projectId), name);
}

export function serveBuild(services: PreviewServices, place: Place, build: Build): Serve {
  const dataFolder = dataFolderOf(services.store, place);
  return async (signal) => openBuiltApp(build, { dataFolder }, await toolsFor(services, place.projectId, signal));
}
