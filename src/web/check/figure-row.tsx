import {
  Calculator,
  ChevronRight,
  CircleAlert,
  CircleX,
  MessageSquareWarning,
  Search,
  Signature,
  User,
} from "lucide-react";
import type { ReactNode } from "react";
import {
  type CheckedFigure,
  doubtAbout,
  GROUPS,
  type Group,
  groupOf,
  nearestInWords,
  positionInWords,
  spotName,
  spotWords,
} from "../../core/file-check.ts";
import type { Spot } from "../../core/ledger.ts";
import { plural } from "../../core/words.ts";
import { Words } from "../ui/notice.tsx";
import { type Look, Mark, OpinionTag, Tag } from "../ui/status.tsx";

/** Found is not right, so nothing here gets a green tick. */
const LOOKS: Record<Group, Omit<Look, "word">> = {
  "not-found": { icon: CircleX, tone: "bad" },
  contradicted: { icon: MessageSquareWarning, tone: "bad" },
  doubtful: { icon: CircleAlert, tone: "warn" },
  found: { icon: Search, tone: "quiet" },
  calculated: { icon: Calculator, tone: "quiet" },
  assumed: { icon: Signature, tone: "quiet" },
  given: { icon: User, tone: "quiet" },
};

export function FigureRow({ figure }: { figure: CheckedFigure }) {
  const { at, context, span, places, count, nearest, formula, quote, problem, reading } = figure;
  const group = groupOf(figure);
  const remark = doubtAbout(figure) ?? (nearest && problem ? "No source holds it." : problem);
  return (
    <details className="fold check checked-figure" open={LOOKS[group].tone !== "quiet"}>
      <summary>
        <span className="check-line">
          <Mark look={{ ...LOOKS[group], word: GROUPS[group] }} />
          <span>
            <Marked text={context} {...span} />
          </span>
          <span className="hint">{positionInWords(at)}</span>
        </span>
        <ChevronRight className="chevron" />
      </summary>
      <div className="stack">
        {remark && (
          <p>
            <Words text={remark} />
          </p>
        )}
        {nearest && <Place spot={nearest} tag={<Tag tone="warn">{nearestInWords(nearest)}</Tag>} />}
        {formula && (
          <p>
            <code>{formula.written}</code> {formula.by === "model" && <Tag>A model's formula, worked by code</Tag>}
          </p>
        )}
        {formula?.inputs.map((spot) => (
          <Place key={spot.address + spot.stated} spot={spot} />
        ))}
        {places.map((place) => (
          <Place key={place.address + place.stated} spot={place} tag={place.rounded && <Tag>Rounded</Tag>} />
        ))}
        {count > places.length && <p className="hint">and {plural(count - places.length, "more place")}</p>}
        {quote && (
          <p className="muted">{`${figure.state === "given" ? "You wrote" : "The reader is told so"}: “${quote}”`}</p>
        )}
        {(reading?.reason || reading?.quote || reading?.verdict === "supported") && (
          <div className="figure-place" data-basis="opinion">
            <p className="opinion">
              <OpinionTag /> <Words text={reading.reason ?? (reading.quote ? "" : "The model finds it supported.")} />
            </p>
            {reading.quote && <blockquote>{reading.quote}</blockquote>}
          </div>
        )}
      </div>
    </details>
  );
}

function Place({ spot, tag }: { spot: Spot; tag?: ReactNode }) {
  const words = spotWords(spot, 500);
  const start = spot.row || spot.column ? words.lastIndexOf(spot.stated) : words.indexOf(spot.stated);
  return (
    <div className="figure-place">
      <p className="row wrap hint">
        {spotName(spot)} {tag}
      </p>
      <blockquote>
        {start < 0 ? words : <Marked text={words} start={start} end={start + spot.stated.length} />}
      </blockquote>
    </div>
  );
}

function Marked({ text, start, end }: { text: string; start: number; end: number }) {
  return (
    <>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </>
  );
}
