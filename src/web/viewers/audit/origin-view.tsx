import { ChevronRight } from "lucide-react";
import { use, useState } from "react";
import type { Origin, Spot } from "../../../core/ledger.ts";
import { labelsOf, markingOf, originInWords, spotInWords, workingOf } from "../../../core/ledger-words.ts";
import type { SourceNames } from "../../../core/source-names.ts";
import { SourcePlace } from "../../citations/source-place.tsx";
import { StoredText } from "../../citations/stored-text.tsx";
import type { Place } from "../../client/addresses.ts";
import { AuditContext } from "./audit-context.ts";
import { MarkingIcon } from "./figure-mark.tsx";

/** What it takes to open a stored source. */
export type Lookup = { place: Place; names: SourceNames };

type Formula = Extract<Origin, { kind: "formula" }>;

export function OriginView({ origin, ...lookup }: Lookup & { origin: Origin }) {
  if (origin.kind === "formula") return <Working origin={origin} {...lookup} />;
  if (origin.kind === "user") return <Quoted title="You wrote" words={origin.quote} />;
  if (origin.kind === "assumption") return <Quoted title="The reader is told so by the words" words={origin.label} />;
  return <SpotView spot={origin} {...lookup} />;
}

function Quoted({ title, words }: { title: string; words: string }) {
  return (
    <div className="claim">
      <p className="eyebrow">{title}</p>
      <blockquote>“{words}”</blockquote>
    </div>
  );
}

function SpotView({ spot, place, names }: Lookup & { spot: Spot }) {
  return (
    <>
      <div className="two-lines origin-source">
        <h3>{names.title(spot.address)}</h3>
        <div className="row wrap">
          <SourcePlace address={spot.address} names={names} />
          {labelsOf(spot) && <span className="hint">{labelsOf(spot)}</span>}
        </div>
      </div>
      <StoredText place={place} address={spot.address} claim={spot.quote} spot={spot} />
    </>
  );
}

function Working({ origin, ...lookup }: Lookup & { origin: Formula }) {
  const { arithmetic, result } = workingOf(origin, use(AuditContext).current?.text ?? "");
  const distinct = [...new Map(origin.operands.map((operand) => [operand.written, operand])).values()];
  return (
    <>
      <p className="working">
        {arithmetic} <strong>= {result}</strong>
      </p>
      <ul className="leads">
        {distinct.map((operand) => (
          <li key={operand.written}>
            <Operand {...operand} {...lookup} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Another figure of the work is gone to. A number that only a source or the user has opens in place. */
function Operand({ written, figure, spot, quote, ...lookup }: Formula["operands"][number] & Lookup) {
  const { entries, show } = use(AuditContext);
  const [isOpen, setOpen] = useState(false);
  const entry = figure ? entries[figure - 1] : undefined;
  if (entry)
    return (
      <button type="button" onClick={() => show(entry)}>
        <MarkingIcon marking={markingOf(entry)} />
        <strong>{written}</strong>
        <span className="grow clip muted">
          {entry.origin ? originInWords(entry.origin, lookup.names) : entry.context}
        </span>
        <span className="measure">Figure {entry.number}</span>
      </button>
    );
  if (!spot && !quote)
    return (
      <p>
        <MarkingIcon marking="untraced" />
        <strong>{written}</strong>
        <span className="muted">has no origin</span>
      </p>
    );
  const marking = !spot ? "user" : /^query:/i.test(spot.address) ? "query" : labelsOf(spot) ? "cell" : "passage";
  return (
    <>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <MarkingIcon marking={marking} />
        <strong>{written}</strong>
        <span className="grow clip muted">{spot ? spotInWords(spot, lookup.names) : "Your words"}</span>
        <ChevronRight className="chevron" />
      </button>
      {isOpen && (
        <div className="stack">
          {spot ? <SpotView spot={spot} {...lookup} /> : <Quoted title="You wrote" words={quote ?? ""} />}
        </div>
      )}
    </>
  );
}
