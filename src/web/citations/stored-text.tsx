import "./citations.css";
import { useQuery } from "@tanstack/react-query";
import type { Spot } from "../../core/ledger.ts";
import type { Passage } from "../../core/source.ts";
import { type Place, projectApi } from "../client/addresses.ts";
import { get } from "../client/http.ts";
import { formatMoment } from "../ui/format.ts";
import { Loading } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { reveal, Scroller } from "../ui/scroller.tsx";
import { Computation } from "./computation.tsx";
import { PdfPage } from "./pdf-page.tsx";
import { StoredRows } from "./stored-rows.tsx";

const TABLE = /^\| .* \|$(?:\n\| .* \|$)*/gm;

/** `spot` is the very number that is meant, where the ledger knows it. */
type Props = { place: Place; address: string; claim?: string; spot?: Spot };

/** The stored text at an address, with the cited place highlighted. */
export function StoredText({ place: { id, revision }, address, claim = "", spot }: Props) {
  const query = { address, revision, claim: claim.slice(0, 600).toWellFormed() };
  const { data: passage, error } = useQuery({
    queryKey: ["passage", id, query],
    queryFn: () => get<Passage>(projectApi(id, "/passage", query)),
  });
  if (!passage) return error ? <ErrorNotice error={error} /> : <Loading />;
  const { source, locator } = passage;
  const page = /^page=(\d+)/.exec(locator)?.[1];
  const isPaged = source.kind === "attachment" && page !== undefined;
  return (
    <>
      <div className="stored" data-paged={isPaged || undefined}>
        <p className="eyebrow">The stored source says{page && !address.includes("#page=") && `, on page ${page}`}</p>
        <Scroller className="passage" label="Stored text">
          {piecesOf(passage).map(({ isTable, at, ...piece }) =>
            isTable ? <StoredRows key={at} {...piece} spot={spot} /> : <Prose key={at} {...piece} spot={spot} />,
          )}
        </Scroller>
      </div>
      {isPaged && <PdfPage url={projectApi(id, "/passage/page", query)} />}
      {source.kind === "query" && <Computation projectId={id} source={source} />}
      <p className="measure" title={source.sha256}>
        Stored {formatMoment(source.fetchedAt)} · SHA-256 {source.sha256.slice(0, 12)}
      </p>
    </>
  );
}

/** Tables, and the prose between them, each with its share of the highlight. */
function piecesOf({ text, highlight }: Passage) {
  const cuts = [0, ...[...text.matchAll(TABLE)].flatMap(({ 0: rows, index }) => [index, index + rows.length])];
  return cuts.flatMap((at, index) => {
    const piece = text.slice(at, cuts[index + 1]);
    const [start, end] = [
      Math.max(0, (highlight?.start ?? 0) - at),
      Math.min(piece.length, (highlight?.end ?? 0) - at),
    ];
    return piece.trim()
      ? { at, isTable: index % 2 === 1, text: piece, highlight: start < end ? { start, end } : null }
      : [];
  });
}

function Prose({ text, highlight, spot }: Pick<Passage, "text" | "highlight"> & { spot?: Spot }) {
  // A PDF's lines end where its page did, which is no place to end them here.
  const flowed = text.replace(/(?<=[^\n]{45}[^\n.!?:])\n(?!\n)/g, " ");
  if (!highlight) return <p>{flowed.trim()}</p>;
  const cited = flowed.slice(highlight.start, highlight.end);
  const at = spot ? indexOfNumber(cited, spot.stated) : -1;
  return (
    <p>
      {flowed.slice(0, highlight.start).trimStart()}
      <mark ref={reveal}>
        {spot && at >= 0 ? (
          <>
            {cited.slice(0, at)}
            <strong>{spot.stated}</strong>
            {cited.slice(at + spot.stated.length)}
          </>
        ) : (
          cited
        )}
      </mark>
      {flowed.slice(highlight.end).trimEnd()}
    </p>
  );
}

/** Not the 20 of 2025. */
function indexOfNumber(text: string, number: string): number {
  return text.search(new RegExp(`(?<!\\d[.,]?)${number.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![.,]?\\d)`));
}
