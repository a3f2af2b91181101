import { evaluate, operandsOf, parseFormula } from "../../core/formula.ts";
import { groupBy } from "../../core/group-by.ts";
import { agrees } from "../../sources/figures/agreement.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import type { Holder, SourceText } from "../../sources/source-text.ts";
import { derive, type Working, workingFor } from "../citations/derivation.ts";
import type { FigureSearch, Hit, Miss } from "./search.ts";
import type { Written } from "./written.ts";

/** A figure with all that speaks for it. */
export type Placed = Written & {
  hits: Hit[];
  nearest?: Miss;
  /** The user's words that give it. */
  given?: Holder;
  working?: Working<Placed | Holder> & { by: "author" | "model" };
  /** Why its own formula does not give it. That fails it, also if some source happens to hold the number. */
  miscalculated?: string;
  repeats?: Placed;
};

export function stateOf(placed: Placed): "not-found" | "found" | "calculated" | "assumed" | "given" {
  if (placed.working) return "calculated";
  if (placed.miscalculated) return "not-found";
  if (placed.figure.own.assumed) return "assumed";
  if (placed.hits.length > 0) return "found";
  if (placed.given) return "given";
  return placed.repeats ? stateOf(placed.repeats) : "not-found";
}

const isOpen = (placed: Placed) => stateOf(placed) === "not-found";

/** Finds each figure in the sources or in the user's words, and works the formulas that the file declares. */
export async function placeFigures(
  written: Written[],
  search: FigureSearch,
  { brief, pause }: { brief: SourceText; pause(): Promise<void> },
): Promise<Placed[]> {
  const all: Placed[] = [];
  for (const each of written) {
    const given = brief.holders.find(({ figure }) => agrees(each.figure, figure));
    all.push({ ...each, ...search.find(each), given });
    await pause();
  }
  const sentences = [...groupBy(all, ({ claim }) => claim).values()];
  let formulas = sentences.flatMap((figures) =>
    (figures[0]?.claim.formulas ?? []).map((formula) => ({ formula, figures })),
  );
  const derived = ({ formula }: (typeof formulas)[number]) =>
    derive<Placed | Holder>(
      formula,
      [...holdersOfOperands(formula, search), ...all.filter((each) => !isOpen(each)), ...brief.holders],
      () => false,
    );
  // A formula may build on any other, wherever that stands, so each success starts them again.
  for (let before = -1; before !== formulas.length; ) {
    before = formulas.length;
    formulas = formulas.filter((each) => {
      const derivation = derived(each);
      return !each.figures.toSorted(openFirst).some((placed) => {
        const working = !placed.working && workingFor(derivation, placed.figure, (input) => input !== placed);
        if (working) placed.working = { ...working, by: "author" };
        return working;
      });
    });
  }
  for (const each of formulas) {
    const own = each.figures.filter(({ figure, working }) => !working && figure.own.formulas.includes(each.formula));
    const [meant, derivation] = [own.findLast(isOpen) ?? own.at(-1), derived(each)];
    const outcome =
      "fault" in derivation
        ? derivation.fault.replace("the cited source", "a source")
        : `gives ${Number(evaluate(derivation.formula).toPrecision(4))}`;
    if (meant) meant.miscalculated = `\`${each.formula}\` ${outcome}`;
  }
  linkRepeats(all);
  return all;
}

const openFirst = (one: Placed, other: Placed) => Number(isOpen(other)) - Number(isOpen(one));

function holdersOfOperands(written: string, { numbers }: FigureSearch): Holder[] {
  const formula = parseFormula(written);
  const operands = formula ? operandsOf(formula).flatMap((operand) => figuresIn(operand.written)) : [];
  return operands.flatMap((operand) => numbers.like(operand));
}

/** A summary may say a calculated or assumed figure again. A rounding to one digit could be chance. */
export function linkRepeats(all: Placed[]): void {
  const firsts = all.filter(({ working, figure, miscalculated }) => working ?? (figure.own.assumed && !miscalculated));
  for (const placed of all.filter(isOpen)) {
    const { figure } = placed;
    const isTelling = figure.hedge !== undefined || figure.value / figure.step >= 10;
    placed.repeats = firsts.find(
      ({ figure: first }) =>
        first.kind === figure.kind && agrees(figure, first) && (isTelling || first.value === figure.value),
    );
  }
}
