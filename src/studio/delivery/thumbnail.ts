import { outputKindOf } from "../../core/output-kind.ts";
import type { ProjectSummary } from "../../core/project.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Outcome } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { rankOf } from "./presentation.ts";

const OPENING_CHARACTERS = 400;
const MAX_READ_BYTES = 1024 * 1024;

export async function thumbnailOf(
  store: Store,
  projectId: string,
  files: Snapshot,
  { checks, deliverables }: Outcome,
): Promise<ProjectSummary["thumbnail"]> {
  const pictured = checks.find(({ pictures }) => pictures?.length);
  const record = pictured?.pictures?.[0]?.record;
  if (pictured && record) {
    return {
      kind: outputKindOf(pictured.target) ?? "react-app",
      url: `/api/studio/projects/${projectId}/records/${record}`,
      text: "",
    };
  }
  const [first] = [...files].sort(([a], [b]) => rankOf(a, deliverables) - rankOf(b, deliverables));
  if (!first) return null;
  const [path, hash] = first;
  const kind = outputKindOf(path) ?? "file";
  const blobs = store.blobs(projectId);
  if (kind !== "markdown" || (await blobs.size(hash)) > MAX_READ_BYTES) return { kind, url: null, text: path };
  const text = (await blobs.read(hash))
    .toString()
    .replace(/^---\n.*?\n---\n/s, "")
    .replace(/\]\([^)]*\)|[#*_`>[\]]/g, "");
  return { kind, url: null, text: text.trim().replace(/\n\s+/g, "\n").slice(0, OPENING_CHARACTERS) };
}
