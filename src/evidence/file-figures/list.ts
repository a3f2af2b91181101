import { type CheckedFigure, spotName, spotWords } from "../../core/file-check.ts";
import { isCell } from "../citations/claim.ts";
import { spotOf } from "../citations/ledger.ts";
import { type Placed, stateOf } from "./place.ts";

const PLACES_LISTED = 3;
const UNIT = /^\s?[a-zµ°²³]+/i;

/** The figures as plain data, for the terminal, the page and other programs. */
export function listOfFigures(
  all: Placed[],
  readings?: ReadonlyMap<Placed, CheckedFigure["reading"]>,
): CheckedFigure[] {
  const numbers = new Map(all.map((placed, index) => [placed, index + 1]));
  return all.map((placed, index) => {
    const { claim, figure, at, hits, repeats, miscalculated } = placed;
    const state = stateOf(placed);
    const { working, given, figure: first } = repeats ?? placed;
    const lead = isCell(claim) && claim.context ? `${claim.context}: ` : "";
    const unit = (figure.unit && figure.kind === "count" && UNIT.exec(claim.text.slice(figure.end))?.[0]) || "";
    const [text, end] = [figure.text + unit, lead.length + figure.end + unit.length];
    const shown = state === "found" ? hits : [];
    const reading = readings?.get(placed);
    const isInQuestion = state === "found" ? reading?.verdict !== "supported" : state === "not-found" && !miscalculated;
    const meant = isInQuestion ? placed.nearest : undefined;
    const nearest = meant && { ...spotOf(meant.holder), differs: meant.differs };
    return {
      number: index + 1,
      text,
      value: figure.sign === "minus" ? -figure.value : figure.value,
      at,
      context: lead + claim.text,
      span: { start: end - text.length, end },
      state,
      places: shown
        .slice(0, PLACES_LISTED)
        .map(({ holder, rounded, shared }) => ({ ...spotOf(holder), rounded, sharesWords: shared > 0 })),
      count: shown.length,
      nearest,
      formula: working && {
        written: working.written,
        result: working.result,
        by: working.by,
        inputs: [...new Set(working.inputs.map(({ known }) => known))].flatMap((known) =>
          "claim" in known ? [] : spotOf(known),
        ),
      },
      quote: state === "assumed" ? first.own.assumed : state === "given" ? given?.statement.text : undefined,
      repeats: repeats && numbers.get(repeats),
      problem: state === "not-found" ? problemOf(nearest, miscalculated) : undefined,
      reading,
    };
  });
}

function problemOf(nearest: CheckedFigure["nearest"], miscalculated?: string): string {
  if (miscalculated) return `It does not follow from its formula: ${miscalculated}.`;
  if (!nearest) return "No source holds it.";
  const how = nearest.differs === "value" ? "With another number" : `With another ${nearest.differs}`;
  return `No source holds it. ${how}, ${spotName(nearest)} has “${spotWords(nearest)}”.`;
}
