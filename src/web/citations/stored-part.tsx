import "./citations.css";
import type { Spot } from "../../core/ledger.ts";
import type { Passage } from "../../core/source.ts";
import { TRANSCRIBED_MARK } from "../../core/stored-marks.ts";
import { reveal } from "../ui/scroller.tsx";
import { Marked } from "./marked.tsx";
import { StoredRows } from "./stored-rows.tsx";

/** Rows, and the rule that Markdown puts under a header. A sheet's empty rows are empty lines. */
const TABLE = /^\| .* \|$(?:\n\| .* \|$|\n\|[-:| ]+\|$)*/;
const SHEET = /^\| .* \|$(?:\n+\| .* \|$)*/;
/** Alone in its paragraph, unlike "# of units" among a PDF's lines. */
const HEADING = /^(?<!.\n)#{1,6} .+$(?!\n.)/;
const TRANSCRIBED = new RegExp(`^\\${TRANSCRIBED_MARK}$`);

type Stretch = Pick<Passage, "text" | "highlight">;

/** `spot` is the very number that is meant. With `flowing`, a PDF's lines are joined. */
type Props = Stretch & { spot?: Spot; flowing?: boolean; isSheet?: boolean };

/** Stored text as its tables, headings and prose, for a `Scroller` of the class "passage". */
export function StoredPart({ spot, flowing, isSheet, ...part }: Props) {
  return piecesOf(part, isSheet ? SHEET : TABLE).map(({ at, kind, text, highlight }) => {
    if (kind === "table") return <StoredRows key={at} text={text} highlight={highlight} spot={spot} />;
    if (kind === "transcribed")
      return (
        <p key={at} className="transcribed">
          <span className="tag" data-tone="quiet" data-basis="opinion">
            {text.slice(1, -1)}
          </span>
        </p>
      );
    // A PDF's lines end where its page did, which is no place to end them here.
    const words = flowing ? text.replace(/(?<=[^\n]{45}[^\n.!?:])\n(?!\n| *- )/g, " ") : text;
    const from = kind === "heading" ? text.indexOf(" ") + 1 : (/^\s*\n/.exec(text)?.[0].length ?? 0);
    return (
      <p key={at} data-heading={kind === "heading" || undefined} dir="auto">
        <Highlighted text={words.trimEnd()} from={from} highlight={highlight} spot={spot} />
      </p>
    );
  });
}

/** Each piece has its share of the highlight. */
function piecesOf({ text, highlight }: Stretch, table: RegExp) {
  const patterns = Object.entries({ table, heading: HEADING, transcribed: TRANSCRIBED });
  const special = new RegExp(patterns.map(([kind, { source }]) => `(?<${kind}>${source})`).join("|"), "gm");
  const cuts = [...text.matchAll(special)].flatMap(({ 0: piece, index, groups = {} }) => [
    { at: index, kind: Object.keys(groups).find((kind) => groups[kind]) },
    { at: index + piece.length, kind: "prose" },
  ]);
  return [{ at: 0, kind: "prose" }, ...cuts].flatMap(({ at, kind }, index) => {
    const piece = text.slice(at, cuts[index]?.at);
    const [start, end] = [
      Math.max(0, (highlight?.start ?? 0) - at),
      Math.min(piece.length, (highlight?.end ?? 0) - at),
    ];
    return piece.trim() ? { at, kind, text: piece, highlight: start < end ? { start, end } : null } : [];
  });
}

function Highlighted({ text, from, highlight, spot }: Stretch & { from: number; spot?: Spot }) {
  if (!highlight) return <Marked text={text} from={from} />;
  const [start, end] = [Math.max(from, highlight.start), Math.max(from, highlight.end)];
  const at = spot ? indexOfNumber(text.slice(start, end), spot.stated) : -1;
  return (
    <>
      <Marked text={text} from={from} to={start} />
      <mark ref={reveal}>
        {spot && at >= 0 ? (
          <>
            <Marked text={text} from={start} to={start + at} />
            <strong>
              <Marked text={text} from={start + at} to={start + at + spot.stated.length} />
            </strong>
            <Marked text={text} from={start + at + spot.stated.length} to={end} />
          </>
        ) : (
          <Marked text={text} from={start} to={end} />
        )}
      </mark>
      <Marked text={text} from={end} />
    </>
  );
}

/** Not the 20 of 2025. */
function indexOfNumber(text: string, number: string): number {
  return text.search(new RegExp(`(?<!\\d[.,]?)${number.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![.,]?\\d)`));
}
