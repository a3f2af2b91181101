import { evaluate, type Formula } from "../../core/formula.ts";
import { truncate } from "../../core/words.ts";
import { derive, type Working, workingFor } from "../../evidence/citations/derivation.ts";
import type { Placed } from "../../evidence/file-figures/place.ts";
import { areAlike, differenceOf } from "../../sources/figures/agreement.ts";
import { HANDLE, placeOfHandle } from "../../sources/handles.ts";
import type { Holder, SourceText } from "../../sources/source-text.ts";
import type { Pointer } from "./pointing.ts";

/** The numbers at the places that a model named, and why they do not give the figure, if they do not. */
export type Confirmation = { holders: Holder[]; fault?: string };

/** Holds a model's pointer against the sources. Only what code confirms there changes the figure. */
export async function confirm(placed: Placed, pointer: Pointer, texts: SourceText[]): Promise<Confirmation> {
  if (pointer.formula) {
    const holders = await Promise.all((pointer.from ?? []).map((handle) => holdersAt(handle, texts)));
    return confirmFormula(placed, `= ${pointer.formula.replace(/^\s*=/, "").split(/[=≈]/)[0]?.trim()}`, holders.flat());
  }
  if (!pointer.place) return { holders: [], fault: pointer.reason ?? "It found no place that speaks of this." };
  const holders = await holdersAt(pointer.place, texts);
  if (holders.length === 0) return { holders, fault: "It pointed at a place that does not exist, or has no number." };
  const hit = placed.hits.find(({ holder }) => holders.some(({ figure }) => figure === holder.figure));
  if (hit) {
    placed.hits = [hit, ...placed.hits.filter((other) => other !== hit)];
    return { holders };
  }
  const misses = holders
    .filter(({ figure }) => areAlike(placed.figure, figure))
    .map((holder) => ({ holder, differs: differenceOf(placed.figure, holder.figure) ?? "value" }));
  placed.nearest = misses.find(({ differs }) => differs !== "value") ?? misses[0] ?? placed.nearest;
  return { holders, fault: "The place that it pointed at does not hold this figure." };
}

async function holdersAt(written: string, texts: SourceText[]): Promise<Holder[]> {
  const place = await placeOfHandle(HANDLE.exec(written.replace(/[[\]^\s]/g, ""))?.[0] ?? "", {
    sources: texts.map(({ source }) => source),
    read: async (source) => texts.find((text) => text.source === source) ?? null,
  });
  if (!place) return [];
  const { text, statement, column } = place;
  return statement.figures
    .filter((figure) => column === undefined || figure.column === column)
    .map((figure) => ({ text, statement, figure }));
}

function confirmFormula(placed: Placed, written: string, holders: Holder[]): Confirmation {
  const refused = (why: string) => ({ holders, fault: `Its formula \`${truncate(written, 200)}\` ${why}.` });
  const derivation = derive(written, holders, () => true);
  if ("fault" in derivation)
    return refused(derivation.fault.replace(/in the cited source.*/, "at a place that it named"));
  const working = workingFor(derivation, placed.figure, () => true);
  if (!working) return refused(`gives ${Number(evaluate(derivation.formula).toPrecision(4))}`);
  if (!restsOnInputs(derivation.formula, working)) return refused("does not depend on the sources' numbers");
  const [first, ...others] = new Set(working.inputs.map(({ known }) => known.figure));
  if (first && others.length === 0) {
    const difference = differenceOf(placed.figure, first);
    if (difference !== "value") return refused(`only changes the ${difference ?? "wording"} of one number`);
  }
  placed.working = { ...working, by: "model" };
  return { holders };
}

/** Any number can be made of small constants, with a source's number that cancels out: 305 / 305 * 7. */
function restsOnInputs(formula: Formula, { inputs }: Working<Holder>): boolean {
  return inputs.every(({ operand: { value } }) => {
    const moved = evaluate(formula, (operand) => (operand.value === value ? 1.01 : 1));
    const isFixed = inputs.some(({ operand }) => operand.value === value && operand.written.endsWith("%"));
    return isFixed || value === 0 || Math.abs(moved - evaluate(formula)) > Math.abs(moved) * 1e-9;
  });
}
