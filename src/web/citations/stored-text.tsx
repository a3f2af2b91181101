import "./citations.css";
import { useQuery } from "@tanstack/react-query";
import type { Spot } from "../../core/ledger.ts";
import type { Passage } from "../../core/source.ts";
import { type Place, projectApi } from "../client/addresses.ts";
import { get } from "../client/http.ts";
import { formatMoment } from "../ui/format.ts";
import { Loading } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { Computation } from "./computation.tsx";
import { PdfPage } from "./pdf-page.tsx";
import { StoredPart } from "./stored-part.tsx";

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
          <StoredPart text={passage.text} highlight={passage.highlight} spot={spot} flowing />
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
