import { HandoverError } from "../../../core/errors.ts";
import { gateOf } from "../../../host/serving/gate.ts";
import { sha256 } from "../../../store/hash.ts";
import { loadProject, loadRevision } from "../../../store/rows.ts";
import type { PreviewRow } from "../../../store/schema.ts";
import type { PreviewRunner, PreviewServices, PreviewState } from "../../previews.ts";
import { buildAt, nameOfRevision, revisionNamed, serveBuild } from "./built.ts";
import { Hosting, type Serve } from "./hosting.ts";
import { serveLive } from "./live.ts";
import { labelOf, type Place, placeOf } from "./names.ts";
import { claimPreview, isUp, loadPreview, updatePreview } from "./rows.ts";
import { allowUnsandboxed, mayRunUnsandboxed } from "./tools.ts";

export function previewsOf(services: PreviewServices): PreviewRunner {
  const { store, workerId } = services;
  const { db } = store;
  const hosting = new Hosting(services);
  const liveOf = async (id: string): Promise<Place> => ({ projectId: (await loadProject(db, id)).id, name: "live" });

  async function replace(seen: PreviewRow | undefined, place: Place, version: string, serve: Serve): Promise<void> {
    const row = await claimPreview(db, { ...place, workerId, version }, seen);
    if (!row) return;
    hosting.run({ ...row, ...place }, async (signal) => {
      if (seen) await hosting.end(seen.id);
      return serve(signal);
    });
  }

  async function started(place: Place, signal?: AbortSignal): Promise<PreviewRow | undefined> {
    for await (const _ of store.changes.watch(place.projectId, signal)) {
      const row = await loadPreview(db, place);
      if (row?.state !== "starting") return row;
    }
  }

  /** A build starts when it is asked for, and again once its files or grants have changed or its back end has ended. */
  async function runBuild(place: Place): Promise<void> {
    const project = await loadProject(db, place.projectId);
    const revision = await loadRevision(db, project, revisionNamed(project, place.name));
    const version = sha256(JSON.stringify([revision.snapshot, await services.grants(project.id)]));
    const seen = await loadPreview(db, place);
    if (isUp(seen) && seen.version === version) return;
    await replace(seen, place, version, serveBuild(services, place, await buildAt(store, revision)));
  }

  async function stateOf(place: Place): Promise<PreviewState> {
    const { state = "stopped", problem = null, exitCode = null, log = "" } = (await loadPreview(db, place)) ?? {};
    const sandboxed = (await services.host().sandbox.probe()).available;
    // A build without a back end runs nothing on this machine, and so is up without any approval.
    const needsApproval = !sandboxed && state !== "running" && !(await mayRunUnsandboxed(db, place.projectId));
    return { state, problem, exitCode, log, sandboxed, needsApproval, label: await labelOf(db, place) };
  }

  return {
    endAll: (projectId) => hosting.endAll(projectId),
    live: async (id) => stateOf(await liveOf(id)),

    async crashSince(projectId, time) {
      const row = await loadPreview(db, { projectId, name: "live" });
      return row?.state === "crashed" && (row.endedAt ?? "") >= time ? row.problem : null;
    },

    async built(projectId, { revision, allow } = {}) {
      const place = { projectId, name: nameOfRevision(await loadProject(db, projectId), revision) };
      if (allow) await allowUnsandboxed(db, projectId);
      await runBuild(place);
      await started(place);
      return stateOf(place);
    },

    async start(id, { allow, restart, wait } = {}) {
      const place = await liveOf(id);
      if (allow) await allowUnsandboxed(db, id);
      if ((await stateOf(place)).needsApproval) throw notAllowed();
      const seen = await loadPreview(db, place);
      if (restart || !isUp(seen)) await replace(seen, place, "", serveLive(services, id));
      if (wait) await started(place, wait);
      return stateOf(place);
    },

    async stop(id) {
      const place = await liveOf(id);
      const row = await loadPreview(db, place);
      if (row) await updatePreview(db, row.id, { state: "stopped" }).then(() => hosting.end(row.id));
      return stateOf(place);
    },

    async reach(label) {
      const place = await placeOf(db, label);
      if (!place) return null;
      if (place.name !== "live") await runBuild(place);
      const row = await started(place);
      if (row?.state === "running") return { ...gateOf(row), hosts: (await services.grants(row.projectId)).hosts };
      throw new HandoverError({
        code: "preview-not-running",
        kind: "service",
        problem: row?.problem ?? "This preview is not running.",
        fix: "Open its project in Handover to see its log and to start it.",
      });
    },
  };
}

function notAllowed(): HandoverError {
  return new HandoverError({
    code: "not-approved",
    kind: "forbidden",
    problem: "There is no sandbox here, so the app's dev server would run with all your rights.",
    fix: 'Allow it on the Report tab, or send { "allow": true }.',
  });
}
