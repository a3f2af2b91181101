import { Equal, Lightbulb, Quote } from "lucide-react";
import type { ListedChange } from "../../../core/choice.ts";
import type { SourceNames } from "../../../core/source-names.ts";

const MAX_SOURCES = 3;

type Props = { change: ListedChange; names: SourceNames; tabIndex: number };

/** Where a change's new figures come from. The list opens a source's passage on a click. */
export function ChangeSources({ change: { id, sources = [], formulas = [], assumed }, names, tabIndex }: Props) {
  if (sources.length + formulas.length === 0 && !assumed) return null;
  const places = [...new Set(sources.map(({ address }) => names.name(address)))];
  const more = places.length > MAX_SOURCES ? ` and ${places.length - MAX_SOURCES} more` : "";
  return (
    <div className="change-sources">
      {places.length > 0 && (
        <button type="button" aria-haspopup="dialog" data-act="cite" data-id={id} tabIndex={tabIndex}>
          <Quote />
          <span>{places.slice(0, MAX_SOURCES).join("; ") + more}</span>
        </button>
      )}
      {formulas.length > 0 && (
        <p>
          <Equal />
          <span>{formulas.join("; ")}</span>
        </p>
      )}
      {assumed && (
        <p>
          <Lightbulb />
          <span>Assumed: {assumed}</span>
        </p>
      )}
    </div>
  );
}
