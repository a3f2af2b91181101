import type { CheckResult } from "../../../../core/check.ts";
import type { CheckTools } from "../../../../evidence/check.ts";
import { deckRenders } from "../../../../evidence/deck-renders.ts";
import type { Compared, Picture, Versions } from "./fault.ts";
import type { SlidePair } from "./slide-pairs.ts";

const RENDERS = { id: "edit.render", claim: "Every slide still renders" };
const BEFORE = " before the changes";

/** A changed slide of the edited deck, with the records of its pictures. A new slide has none from before. */
export type ChangedSlide = { number: number; after: string; before: string | undefined };

export async function compareRenderings(
  { path, original, edited }: Versions,
  pairs: SlidePair[],
  tools: CheckTools,
): Promise<Compared> {
  const render = async (bytes: Uint8Array, side: "before" | "after") => {
    const slides = pairs.filter((pair) => pair[side] !== undefined).length;
    const inspection = await deckRenders.inspect({ path, bytes, slides, tools });
    return Array.isArray(inspection) ? { findings: inspection } : inspection;
  };
  const after = await render(edited, "after");
  if ("notRun" in after) return { ...RENDERS, outcome: after };
  const before = await render(original, "before");
  if ("notRun" in before) return { ...RENDERS, outcome: before };
  const { findings, measured, repairable } = after;
  if (findings.length > 0 && before.findings.length > 0) {
    const notRun = `The original does not render either. ${before.findings[0]?.problem}`;
    return { ...RENDERS, outcome: { notRun, optional: true } };
  }
  const pictures = pairs.flatMap((pair): Picture[] => {
    const [was, is] = [before.pictures?.[(pair.before ?? 0) - 1], after.pictures?.[(pair.after ?? 0) - 1]];
    const label = is ? is.label + BEFORE : `Removed slide ${pair.before}`;
    return pair.looksChanged ? [...(was ? [{ ...was, label }] : []), ...(is ? [is] : [])] : [];
  });
  const added = findings.map((finding) => ({ ...finding, fix: "Undo the last changes, until it renders again." }));
  return { ...RENDERS, outcome: { added, old: [], measured, repairable, pictures } };
}

/** What a model that can see is shown of an edited deck. None for another file, or where nothing was rendered. */
export function changedSlidesIn(results: CheckResult[], path: string): ChangedSlide[] {
  const { pictures = [] } = results.find(({ id, target }) => id === RENDERS.id && target === path) ?? {};
  return pictures.flatMap(({ label, record }) => {
    const number = Number(/^Slide (\d+)$/.exec(label)?.[1]);
    return number
      ? { number, after: record, before: pictures.find((one) => one.label === label + BEFORE)?.record }
      : [];
  });
}
