import type { Approve } from "../../../core/signal.ts";
import type { Database } from "../../../store/database.ts";
import { withProject } from "../../../store/database.ts";
import { appendTrace } from "../../../store/journal.ts";
import { loadProject, loadRun, updateProject } from "../../../store/rows.ts";
import type { PreviewServices } from "../../previews.ts";

/** Among a project's standing approvals: its previews may run without a sandbox. Its agents' commands still ask. */
const UNSANDBOXED = "preview";

export async function mayRunUnsandboxed(db: Database, projectId: string): Promise<boolean> {
  const { allowed, runId } = await loadProject(db, projectId);
  if (allowed.includes(UNSANDBOXED) || allowed.includes("command")) return true;
  return (await loadRun(db, runId)).options.mode === "auto";
}

export function allowUnsandboxed(db: Database, projectId: string): Promise<void> {
  return withProject(db, projectId, async (transaction, { allowed, runId }) => {
    if (allowed.includes(UNSANDBOXED)) return;
    await updateProject(transaction, projectId)
      .set({ allowed: JSON.stringify([...allowed, UNSANDBOXED]) })
      .execute();
    const message = "The user allowed this project's previews to run outside a sandbox.";
    await appendTrace(transaction, projectId, [{ runId, entry: { kind: "signal", message } }]);
  });
}

/** No run stands behind a preview, so it asks nobody: it gets what has been allowed already. */
export async function toolsFor(services: PreviewServices, projectId: string, signal: AbortSignal) {
  const { store } = services;
  const approve: Approve = async ({ like }) => like === "command" && mayRunUnsandboxed(store.db, projectId);
  return {
    approve,
    signal,
    host: services.host(),
    settings: services.settings(),
    records: store.records(projectId),
    grants: await services.grants(projectId),
  };
}
