import { ArrowUpRight } from "lucide-react";
import type { SourceNames } from "../../core/source-names.ts";
import { placesInWords, printedAddress } from "../../core/source-places.ts";

/** What stands under a source's title: the place in it, or the way to a web page. */
export function SourcePlace({ address, names }: { address: string; names: SourceNames }) {
  if (!/^https?:\/\//i.test(address)) return <span className="measure">{placesInWords([address], names.wording)}</span>;
  return (
    <a className="measure row" href={address} target="_blank" rel="noreferrer">
      <span className="clip">{printedAddress(address).replace(/^https?:\/\/(www\.)?/i, "")}</span>
      <ArrowUpRight />
    </a>
  );
}
