import { useState } from "react";
import { useSearchParams } from "react-router";
import type { DeckView } from "../../core/deck-view.ts";
import type { LedgerEntry } from "../../core/ledger.ts";
import { styleOf } from "../citations/pdf-page.tsx";
import { recordUrl } from "../client/addresses.ts";
import { Loaded } from "../ui/loaded.tsx";
import { reveal, Scroller } from "../ui/scroller.tsx";
import { Audit } from "./audit/audit.tsx";
import { FigureMark } from "./audit/figure-mark.tsx";
import { useFileView } from "./use-file.ts";
import type { ViewerProps } from "./viewer-props.ts";

/** The ledger is asked for after the slides, since it finds its boxes in their rendering. */
export default function DeckAudit(props: ViewerProps) {
  return (
    <Loaded query={useFileView<DeckView>(props, "/slides")}>
      {({ slides }) => (
        <Audit {...props}>{({ entries }) => <MarkedSlides {...props} slides={slides} entries={entries} />}</Audit>
      )}
    </Loaded>
  );
}

function MarkedSlides({
  project,
  slides,
  entries,
}: ViewerProps & Pick<DeckView, "slides"> & { entries: LedgerEntry[] }) {
  const [params] = useSearchParams();
  const [opensOn] = useState(params.has("figure") ? 0 : Number(params.get("slide")));
  return (
    <Scroller className="audited-slides" label="Slides">
      {slides.map(({ number, title, picture }) => {
        const own = entries.filter(({ slide }) => slide === number);
        return (
          <div key={number} ref={number === opensOn ? reveal : undefined}>
            <p className="eyebrow">Slide {number}</p>
            <div className="audited-slide">
              <img src={recordUrl(project.id, picture)} alt={`Slide ${number}: ${title}`} />
              {own.map(({ number, box }) => box && <FigureMark key={number} number={number} style={styleOf(box)} />)}
            </div>
            <Unboxed entries={own.filter(({ box }) => !box)} />
          </div>
        );
      })}
      <Unboxed entries={entries.filter(({ slide }) => !slides.some(({ number }) => number === slide))} />
    </Scroller>
  );
}

/** Figures that a picture does not show, or not beyond doubt: a chart's data, the speaker's notes. */
function Unboxed({ entries }: { entries: LedgerEntry[] }) {
  if (entries.length === 0) return null;
  return (
    <ul className="unboxed">
      {entries.map(({ number, text, context }) => (
        <li key={number}>
          <span className="grow">{context}</span>
          <FigureMark number={number}>{text}</FigureMark>
        </li>
      ))}
    </ul>
  );
}
