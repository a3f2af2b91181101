import { HandoverError } from "../../core/errors.ts";
import type { RefreshRequest } from "../../core/refresh.ts";
import { withProject } from "../../store/database.ts";
import { loadProject, titleColumns, updateProject } from "../../store/rows.ts";
import { changeSetOf } from "../choices/change-sets.ts";
import { readGrants, writeGrants } from "../grants.ts";
import { houseStyleOf } from "../house-style.ts";
import { listProjects } from "../list-projects.ts";
import type { Services } from "../services.ts";
import type { Projects } from "../studio.ts";
import { chooseChanges } from "./choose.ts";
import { haltProject, removeProject, startProject, waitUntil } from "./control.ts";
import { createProject, runAgain } from "./create.ts";
import { editFile, settleConflict } from "./edit.ts";
import { compareRevisions, listRevisions } from "./history.ts";
import { recheckProject } from "./recheck.ts";
import { resumeProject } from "./resume.ts";
import { restoreRevision, reviseProject } from "./revise.ts";
import { saveAsGenerator } from "./save-as-generator.ts";
import { viewProject } from "./view.ts";
import { waiveFinding } from "./waive.ts";

export function projectsOf(services: Services): Projects {
  const { store } = services;
  const get = (id: string, revision?: number) => viewProject(store, id, revision);
  const after = (change: Promise<unknown>, id: string) => change.then(() => get(id));
  const known = async (id: string) => (await loadProject(store.db, id)).id;

  async function settled(id: string, signal?: AbortSignal) {
    await waitUntil(store, id, ({ status }) => status !== "planning" && status !== "running", signal);
    signal?.throwIfAborted();
    return get(id);
  }

  async function rename(id: string, title: string): Promise<void> {
    if (!title.trim())
      throw new HandoverError({ code: "empty-title", problem: "The title is empty.", fix: "Give the project a name." });
    await withProject(store.db, id, (transaction) =>
      updateProject(transaction, id)
        .set({ ...titleColumns(title.trim()), titled: 1 })
        .execute(),
    );
  }

  async function refresh(id: string, request: RefreshRequest) {
    const unchanged = await (await import("./refresh.ts")).refreshProject(services, id, request);
    return { ...(await get(id)), ...(unchanged && { unchanged }) };
  }

  return {
    get,
    settled,
    refresh,
    create: (request, recording) => createProject(services, request, recording).then(get),
    runAgain: (id, changes) => runAgain(services, id, changes).then(get),
    list: (query) => listProjects(store, query),
    start: (id, steps, asks) => after(startProject(services, id, steps, asks), id),
    pause: (id) => after(haltProject(services, id, "paused"), id),
    stop: (id) => after(haltProject(services, id, "stopped"), id),
    resume: (id, options) => after(resumeProject(services, id, options), id),
    recheck: (id, options) => after(recheckProject(services, id, options), id),
    waive: (id, waiver) => waiveFinding(services, id, waiver).then(() => settled(id)),
    revise: (id, followUp) => after(reviseProject(services, id, followUp), id),
    edit: (id, edit) => after(editFile(services, id, edit), id),
    settle: (id, settlement) => after(settleConflict(services, id, settlement), id),
    changes: (id, request) => changeSetOf(store, id, request),
    choose: (id, choice) => after(chooseChanges(services, id, choice), id),
    restore: (id, revision) => after(restoreRevision(services, id, revision), id),
    rename: (id, title) => after(rename(id, title), id),
    revisions: (id) => listRevisions(store, id),
    compare: (id, from, to) => compareRevisions(store, id, from, to),
    houseStyle: async (id) =>
      houseStyleOf(services.store.records(id), (await loadProject(services.store.db, id)).request),
    saveAsGenerator: (id, form) => saveAsGenerator(services, id, form),
    remove: (id) => removeProject(services, id),
    grants: async (id) => readGrants(store.home, await known(id)),
    setGrants: async (id, grants) => writeGrants(store.home, await known(id), grants),
  };
}
