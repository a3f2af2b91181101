import { HandoverError } from "../../../core/errors.ts";
import { withExtension } from "../../../core/paths.ts";
import type { CheckContext } from "../../../evidence/check.ts";
import { decodeText } from "../../../formats/text.ts";
import { sha256 } from "../../../store/hash.ts";
import { buildOf, isStale, recordBuild, recordRefusal, workbookPathOf } from "../builds.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { buildInThread } from "./build-in-thread.ts";

type Project = Pick<CheckContext, "workspace" | "records" | "sources" | "brand" | "run" | "signal">;

/** Builds x.md into x.xlsx, and records how. */
export async function buildInProject({ workspace, records, sources, brand, run, signal }: Project, source: string) {
  const markdown = await workspace.read(source);
  const text = decodeText(source, markdown);
  const built = await buildInThread({ path: source, text, sources: await sources.list(), brand }, signal);
  const path = withExtension(source, "xlsx");
  await recordBuild(records, sha256(built.bytes), {
    source: { path: source, sha256: sha256(markdown) },
    revision: run.revision,
  });
  await workspace.write(path, built.bytes);
  return { ...built, path, text };
}

/** Brings a workbook up to date with its Markdown, as after an edit by hand or a refresh. */
export async function buildIfStale(context: CheckContext<WorkbookContract>): Promise<void> {
  const { files, records, trace } = context;
  const path = await workbookPathOf(context);
  const build = await buildOf(path, files, records);
  const source = build?.source.path ?? withExtension(path, "md");
  const version = files.get(source);
  if (!version || (build ? !isStale(build, files) : files.has(path))) return;
  try {
    await buildInProject(context, source);
    trace({ kind: "build", message: `Built ${path} from ${source} as it now stands.` });
  } catch (error) {
    if (!(error instanceof HandoverError)) throw error;
    // The old workbook stays, and workbook.built tells why.
    await recordRefusal(records, version, error);
    trace({ kind: "build", failed: true, message: `${path} could not be built.`, detail: error.problem });
  }
}
