import { HandoverError } from "../../../core/errors.ts";
import { withExtension } from "../../../core/paths.ts";
import type { CheckContext } from "../../../evidence/check.ts";
import { sha256 } from "../../../store/hash.ts";
import { buildOf, changedInputs, deckPathOf, type Purpose, recordBuild } from "../builds.ts";
import type { DeckContract } from "../spec/contract.ts";
import { type BuiltDeck, buildDeck } from "./build-deck.ts";

type Project = Pick<CheckContext, "workspace" | "records" | "sources" | "template" | "run">;

/** Builds x.md into x.pptx, and records how. */
export async function buildInProject(
  { workspace, records, sources, template, run }: Project,
  request: { source: string; purpose: Purpose; mostSlides: number | undefined },
): Promise<BuiltDeck & { path: string }> {
  const built = await buildDeck({ ...request, folder: workspace, template, sources: await sources.list(), records });
  const path = withExtension(request.source, "pptx");
  const { inputs, theme, problems, differences } = built;
  await recordBuild(records, sha256(built.bytes), {
    purpose: request.purpose,
    inputs,
    theme,
    problems,
    differences,
    revision: run.revision,
    runId: run.runId,
  });
  await workspace.write(path, built.bytes);
  return { ...built, path };
}

/** Brings a final deck up to date with its Markdown, as after an edit by hand. */
export async function rebuildIfStale(context: CheckContext<DeckContract>): Promise<void> {
  const { files, records, contract, trace } = context;
  const path = await deckPathOf(context);
  const build = await buildOf(path, files, records);
  const source = build?.inputs[0]?.path;
  if (build?.purpose !== "final" || !source || changedInputs(build, files).length === 0) return;
  try {
    const built = await buildInProject(context, { source, purpose: "final", mostSlides: contract.slides?.max });
    trace({
      kind: "build",
      message: `Built ${built.path} again, because what it is made from had changed.`,
      detail: built.remarks.join("\n") || undefined,
    });
  } catch (error) {
    if (!(error instanceof HandoverError)) throw error;
    // The old deck stays, and deck.final reports that it is out of date.
    trace({
      kind: "build",
      failed: true,
      message: `${path} could not be built again. ${error.problem}`,
      detail: error.fix,
    });
  }
}
