import type { Rename } from "../../../core/refresh.ts";
import { isCell } from "../../../evidence/citations/claim.ts";
import type { Input, Working } from "../../../evidence/citations/derivation.ts";
import { holdersByLabels } from "../../../evidence/citations/labels.ts";
import { type Cited, textsFor } from "../../../evidence/citations/subject.ts";
import type { Known, Traced } from "../../../evidence/citations/trace.ts";
import { agrees } from "../../../sources/figures/agreement.ts";
import type { Figure } from "../../../sources/figures/figure.ts";
import type { Holder } from "../../../sources/source-text.ts";
import { isTotal, nameOfGrid } from "../places/grids.ts";
import { isLost, type Lost } from "../places/lost.ts";
import { placeInWords, type Successors } from "../places/successors.ts";
import { constantsOf, inputsOf, newOperand, rework } from "./formulas.ts";
import { factorBetween, type Restyled, restyle, type Style, signedValueOf } from "./restyle.ts";

/** What a figure becomes. `was` is the number that it stood for, and `holder` its new place. */
export type NewFigure = Restyled & {
  was: number;
  place: string;
  moves: Rename[];
  holder?: Holder;
  formula?: { to: string; operands: [from: string, to: string][] };
};

const IN_WORDS: Lost = { lost: "it is written in words, and its number has changed" };

export function styleOf({ figure, claim }: Traced, markdown: string): Style {
  const written = markdown.slice(figure.at.start, figure.at.end);
  return { figure, written, before: claim.text.slice(0, figure.start), isData: claim.form === "chart" };
}

/** Works out each figure from its origin. A figure waits for those that it is made of, so any order will do. */
export class NewFigures {
  readonly #known = new Map<Traced, NewFigure | Lost>();
  readonly #work: { markdown: string; cited: Cited; traces: Traced[] };
  readonly #next: Successors;

  constructor(work: { markdown: string; cited: Cited; traces: Traced[] }, next: Successors) {
    this.#work = work;
    this.#next = next;
  }

  of(trace: Traced): NewFigure | Lost {
    const known = this.#known.get(trace);
    if (known) return known;
    this.#known.set(trace, { lost: "it rests on itself" });
    const found = this.#fromOrigin(trace);
    this.#known.set(trace, found);
    return found;
  }

  #fromOrigin(trace: Traced): NewFigure | Lost {
    const { origin, figure } = trace;
    if (origin?.kind === "formula") return this.#worked(trace, origin.working);
    if (origin?.kind === "place") return theOne(placesOf(trace, origin.holder).map((each) => this.#at(trace, each)));
    if (origin?.kind === "repeat") {
      const firsts = this.#work.traces.filter(
        (each) => each.origin?.kind !== "repeat" && each.origin && isTwin(each.figure, origin.of.figure),
      );
      return theOne(firsts.map((first) => this.#repeating(trace, first)));
    }
    const value = signedValueOf(figure);
    const kept = this.#write(trace, value, value, { place: "", moves: [] });
    return origin || !this.#mayBeStale(trace)
      ? kept
      : { lost: "it has no origin, and the old data held it where the new does not" };
  }

  #write(trace: Traced, was: number, is: number, about: Omit<NewFigure, keyof Restyled | "was">): NewFigure | Lost {
    const restyled = restyle(styleOf(trace, this.#work.markdown), was, is);
    return restyled ? { ...about, ...restyled, was } : IN_WORDS;
  }

  #at(trace: Traced, old: Holder): NewFigure | Lost {
    const found = this.#next.holder(old, trace.figure);
    if (isLost(found)) return found;
    const { holder, moves } = found;
    const factor = factorBetween(trace.figure, old.figure);
    // A share that was stored as 0.125 may now be stored as 12.5%.
    const newFactor = holder.figure.kind === "percent" && old.figure.kind !== "percent" ? 1 : factor;
    const [was, is] = [signedValueOf(old.figure) * factor, signedValueOf(holder.figure) * newFactor];
    return this.#write(trace, was, is, { place: placeInWords(holder), moves, holder });
  }

  #repeating(trace: Traced, first: Traced): NewFigure | Lost {
    const found = this.of(first);
    if (isLost(found)) return { lost: found.lost };
    const factor = factorBetween(trace.figure, first.figure);
    return this.#write(trace, found.was * factor, found.exact * factor, { place: found.place, moves: found.moves });
  }

  #worked(trace: Traced, working: Working<Known>): NewFigure | Lost {
    const operands = new Map<Input<Known>, ReturnType<typeof newOperand>>();
    const moves: Rename[] = [];
    for (const input of inputsOf(working, trace.figure)) {
      const found = theOne(
        this.#knownAs(input.known.figure.value, trace, input.known).map((known) => {
          const now = this.#now(known);
          return isLost(now) ? now : { ...now, ...newOperand(input, now.value) };
        }),
      );
      if (isLost(found)) return found;
      operands.set(input, found);
      moves.push(...found.moves);
    }
    const doubt = this.#doubtAbout(working, trace);
    if (doubt) return doubt;
    const { written, result } = rework(working, operands);
    if (!Number.isFinite(result)) return { lost: `its formula has no result: \`${written}\`` };
    const factor = factorBetween(trace.figure, { ...trace.figure, otherScales: [], value: Math.abs(working.result) });
    const changed = [...operands]
      .map(([{ operand }, now]): [string, string] => [operand.written, now.written])
      .filter(([from, to]) => from !== to);
    const formula = changed.length > 0 ? { to: written, operands: changed } : undefined;
    return this.#write(trace, working.result * factor, result * factor, { place: written, moves, formula });
  }

  /** The numbers that an operand may have meant: those cited exactly, else those of its sentence, else any. */
  #knownAs(value: number, trace: Traced, taken?: Known): Known[] {
    const holders = textsFor(trace.claim, this.#work.cited).flatMap((text) => text.holders);
    const others = this.#work.traces.filter((each) => each !== trace && each.origin && each.origin.kind !== "repeat");
    const rings = [
      holders.filter(({ text }) => text.isExact),
      others.filter(({ claim }) => claim === trace.claim || (isCell(claim) && claim.line === trace.claim.line)),
      ...(taken ? [others, holders] : []),
    ].map((ring): Known[] => ring.filter(({ figure }) => figure.value === value && !figure.incidental));
    return rings.find((ring) => ring.length > 0) ?? (taken ? [taken] : []);
  }

  #now(known: Known): { value: number; moves: Rename[] } | Lost {
    const found = "claim" in known ? this.of(known) : this.#next.holder(known);
    if (isLost(found)) return found;
    const [was, is] =
      "was" in found ? [found.was, found.exact] : [signedValueOf(known.figure), signedValueOf(found.holder.figure)];
    if (was * is < 0) return { lost: `${known.figure.text} in its formula has changed its sign` };
    return { value: "was" in found ? found.value : Math.abs(is), moves: found.moves };
  }

  /** A formula cannot say whether its 100 is a figure, or whether a sum was meant to cover rows that are new. */
  #doubtAbout(working: Working<Known>, trace: Traced): Lost | undefined {
    for (const { value, written, role } of constantsOf(working).filter(({ value }) => value > 1)) {
      const moved = this.#knownAs(value, trace).map((known) => this.#now(known));
      if (role !== "*" && moved.some((now) => isLost(now) || now.value !== value))
        return { lost: `${written} in its formula may be a constant, or a figure that has changed` };
    }
    const holders = working.inputs.flatMap(({ known }) =>
      "claim" in known ? (known.origin?.kind === "place" ? [known.origin.holder] : []) : [known],
    );
    const pair = holders[0] && this.#next.pair(holders[0].text, holders[0].statement);
    if (!pair || isLost(pair) || !working.written.includes("+") || pair.addedRows.length === 0) return undefined;
    const rows = pair.before.rows.filter((row) => !isTotal(row));
    const coversAll = rows.every((row) => holders.some(({ statement }) => statement === row));
    return coversAll
      ? { lost: `its formula adds up every row, and ${nameOfGrid(pair.after)} has new rows` }
      : undefined;
  }

  #mayBeStale({ figure }: Traced): boolean {
    if (figure.value / figure.step < 10) return false;
    const wholes = new Set(
      textsFor({ addresses: [...this.#work.cited.lookups.keys()] }, this.#work.cited).map(({ whole }) => whole),
    );
    const holds = (holders: Holder[] = []) => holders.some((each) => agrees(figure, each.figure));
    return [...wholes].some(
      (text) => this.#next.text(text) && holds(text.holders) && !holds(this.#next.text(text)?.holders),
    );
  }
}

const isTwin = (one: Figure, other: Figure) => one.value === other.value && agrees(one, other);

/** Every place that its citation offers and that holds the figure. */
function placesOf({ claim, figure, cites }: Traced, taken: Holder): Holder[] {
  const texts = cites.includes(taken.text)
    ? cites.filter(({ isExact }) => isExact === taken.text.isExact)
    : [taken.text];
  const offered = texts.flatMap((text) => {
    if (!isCell(claim) || text.isExact) return text.holders;
    const { named, possible } = holdersByLabels(claim.labels, text);
    return named.includes(taken) ? named : possible;
  });
  return [taken, ...offered.filter((each) => each !== taken && !each.figure.incidental && agrees(figure, each.figure))];
}

/** Several places may have held a figure. That is no matter as long as they still agree. */
function theOne<Found extends { written: string }>(all: (Found | Lost)[]): Found | Lost {
  const [first = { lost: "its origin is gone" }] = all;
  const outcomes = [...new Set(all.map((each) => (isLost(each) ? "nothing" : each.written)))];
  if (outcomes.length <= 1) return first;
  return { lost: `${all.length} places held it, and they now give ${outcomes.slice(0, 4).join(", ")}` };
}
