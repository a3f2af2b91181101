import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { placeOfPart, type Readout, searchPattern } from "../../core/readout.ts";
import type { SourcePart } from "../../core/source.ts";
import { SET_ASIDE } from "../../core/stored-marks.ts";
import { formatNumber } from "../../core/words.ts";
import { StoredPart } from "../citations/stored-part.tsx";
import { Empty } from "../ui/empty.tsx";
import { SearchField } from "../ui/fields.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { Pager } from "./pager.tsx";
import { textQuery } from "./queries.ts";

const UNITS = { page: "Page", slide: "Slide", section: "Section" };
const LONGEST_SEARCH = 200;

export function ReadoutText({ url, readout }: { url: string; readout: Readout }) {
  const [{ search = "", ...position }, show] = useState<{ search?: string; offset?: number; place?: string }>({});
  const query = useQuery(textQuery(url, { ...position, search }));
  const parts = query.data?.items ?? [];
  if (readout.characters === 0) return <Empty title="No text was read">The notes say why.</Empty>;
  return (
    <>
      <div className="row wrap readout-bar">
        <SearchField
          label="Find in the text"
          value={search}
          onChange={(text) => show({ search: text.slice(0, LONGEST_SEARCH) })}
        />
        <GoTo readout={readout} place={position.place ?? ""} onChange={(place) => show({ place })} />
        {query.data && <Pager page={query.data} onTurn={(offset) => show({ search, offset })} />}
      </div>
      {parts.some(({ text }) => text.search(SET_ASIDE) >= 0) && (
        <p className="hint">
          Agents see struck and hidden words and a chart's ticks, marked as such. No figure or quotation can rest on
          them.
        </p>
      )}
      <Loaded query={query}>
        {({ items, offset }) =>
          items.length === 0 ? (
            <Empty title="Those words are not in the text">
              {readout.abridged && "Of a big table, only the first and last rows are searched here."}
            </Empty>
          ) : (
            // biome-ignore lint/suspicious/noArrayIndexKey: a part is known by its place
            items.map((part, index) => <Part key={offset + index} part={part} search={search.trim()} />)
          )
        }
      </Loaded>
    </>
  );
}

function GoTo({ readout, place, onChange }: { readout: Readout; place: string; onChange(place: string): void }) {
  const { numbered, sheets } = readout;
  if (sheets.length > 1)
    return (
      <select
        className="input"
        aria-label="Go to sheet"
        value={place}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value="">Go to sheet</option>
        {sheets.map((sheet) => (
          <option key={sheet} value={sheet}>
            {sheet}
          </option>
        ))}
      </select>
    );
  if (!numbered || numbered.last === 1) return null;
  const label = `Go to ${numbered.unit}`;
  return (
    <input
      className="input"
      inputMode="numeric"
      aria-label={label}
      placeholder={label}
      maxLength={9}
      value={place}
      onChange={({ target }) => onChange(target.value.replace(/\D/g, ""))}
    />
  );
}

function Part({ part: { locator, text }, search }: { part: SourcePart; search: string }) {
  const place = placeOfPart(locator);
  const isSheet = place !== null && "sheet" in place;
  const [name, detail] = isSheet
    ? [place.sheet, place.cells]
    : ["", place ? `${UNITS[place.unit]} ${formatNumber(place.number)}` : locator];
  const found = search ? searchPattern(search).exec(text) : null;
  const highlight = found && { start: found.index, end: found.index + found[0].length };
  return (
    <div className="readout-part">
      {locator && (
        <h3>
          {name} <span className="eyebrow">{detail}</span>
        </h3>
      )}
      <Scroller className="passage" label={`${name} ${detail}`.trim() || "Text"}>
        <StoredPart text={text} highlight={highlight} isSheet={isSheet} />
      </Scroller>
    </div>
  );
}
