import type { Contract } from "../../core/contract.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { sourcesFor } from "../citable-work.ts";
import { storedFiles } from "../delivery/presentation.ts";
import type { Job } from "../jobs/job.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";

/** A job's tools, with the sources that work under this contract may cite while the files are these. */
export async function toolsFor(job: Job, contract: Contract | undefined, files: Snapshot): Promise<Job["tools"]> {
  const stored = storedFiles(job.services.store, job.project.id, files);
  return { ...job.tools, sources: await sourcesFor(contract, job.tools.sources, plannedDeliverablesOf(job), stored) };
}
