import { outputKindOf } from "../../core/output-kind.ts";
import type { ProjectSummary } from "../../core/project.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import { kindOf, kinds } from "../../kinds/index.ts";
import type { Outcome } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { rankOf } from "./presentation.ts";

const OPENING_CHARACTERS = 400;
const MAX_READ_BYTES = 1024 * 1024;

export async function thumbnailOf(
  store: Store,
  projectId: string,
  files: FileHashes,
  { checks, deliverables }: Outcome,
): Promise<ProjectSummary["thumbnail"]> {
  const pictured = checks.find(({ pictures }) => pictures?.length);
  const record = pictured?.pictures?.[0]?.record;
  if (pictured && record) {
    const owner = deliverables.find(({ targets }) => targets.includes(pictured.target));
    return {
      kind: outputKindOf(pictured.target) ?? (owner && kindOf(owner.contract).thumbnailKind) ?? "file",
      url: `/api/studio/projects/${projectId}/records/${record}`,
      text: "",
    };
  }
  const [first] = [...files].sort(([a], [b]) => rankOf(a, deliverables) - rankOf(b, deliverables));
  if (!first) return null;
  const [path, hash] = first;
  const blobs = store.blobs(projectId);
  const text = (await blobs.size(hash)) > MAX_READ_BYTES ? null : await openingOf(path, () => blobs.read(hash));
  return { kind: outputKindOf(path) ?? "file", url: null, text: text ?? path };
}

async function openingOf(path: string, read: () => Promise<Buffer>): Promise<string | undefined> {
  const texts = await Promise.all(kinds.map((kind) => kind.plainText?.(path, read)));
  const text = texts.find((each) => typeof each === "string");
  return text?.trim().replace(/\n\s+/g, "\n").slice(0, OPENING_CHARACTERS);
}
