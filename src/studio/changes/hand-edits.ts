import { keepBeside } from "../../core/conflicts.ts";
import { knownError } from "../../core/errors.ts";
import { changesBetween, Snapshot, type StoredFile } from "../../core/snapshot.ts";
import { adoptVersion, markDerived, type ProjectFiles } from "./derived.ts";
import { applyChange } from "./merge.ts";

/**
 * Takes in what the user changed, on the page or on the disk. An edit of a derived file, as in Word, is a change to
 * its source as well. Returns the result, and the user's files with what has become known of them.
 */
export async function applyHandEdits(project: ProjectFiles, head: Snapshot, from: Snapshot, to: Snapshot) {
  const base = await markDerived(project, from);
  let changed = to.after(base);
  const edits: DerivedEdit[] = [];
  for (const { path } of changesBetween(base, changed)) {
    const [built, saved] = [base.file(path), changed.file(path)];
    const edit = built && saved && !built.conflict && (await carry(project, base, path, built, saved));
    if (edit) edits.push(edit);
  }
  changed = changed.with(edits.map(({ path, file }) => [path, file]));

  // Words that no check would see do not enter as the deliverable: the built file stays, and the user chooses.
  const unplaced = edits.filter(({ left }) => left.length > 0);
  const entering = changed.with(unplaced.map(({ path }) => [path, base.file(path)]));
  let files = await applyChange(project.blobs, head, { base, changed: entering });
  for (const { source } of edits) files = await applyChange(project.blobs, files, source);
  for (const { path, file, left } of unplaced) files = keepBeside(files, file, { path, unplaced: left });
  return { files, changed };
}

type DerivedEdit = NonNullable<Awaited<ReturnType<typeof carry>>>;

async function carry(project: ProjectFiles, base: Snapshot, path: string, built: StoredFile, saved: StoredFile) {
  const { blobs } = project;
  const [was, ...otherInputs] = built.builtFrom ?? [];
  if (!was) return null;
  const { carryEdits } = await import("../../formats/carry-edits.ts");
  const markdown = String(await blobs.read(was.sha256));
  const { source, left } = await carryEdits({
    path,
    source: markdown,
    built: await blobs.read(built.sha256),
    edited: await blobs.read(saved.sha256),
  }).catch((error) => {
    const problem = knownError(error)?.problem;
    if (!problem) throw error;
    return { source: markdown, left: [problem] };
  });
  const now = { path: was.path, sha256: await blobs.add(source) };
  const builtFrom = [now, ...otherInputs];
  if (left.length === 0) await adoptVersion(project, base, { path, sha256: saved.sha256, builtFrom });
  const only = ({ path, sha256 }: typeof was) => new Snapshot([[path, { sha256 }]]);
  const file: StoredFile = { ...saved, builtFrom, edited: built.edited ?? "carried" };
  return { path, file, left, source: { base: only(was), changed: only(now) } };
}
