import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { ReadoutTable } from "../../core/readout.ts";
import { plural } from "../../core/words.ts";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { Pager } from "./pager.tsx";
import { tablesQuery } from "./queries.ts";

export function ReadoutTables({ url }: { url: string }) {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useQuery(tablesQuery(url, offset))}>
      {(page) =>
        page.total === 0 ? (
          <Empty title="No table was found">Agents can read and cite the text, but there is nothing to query.</Empty>
        ) : (
          <>
            <div className="row wrap readout-bar">
              <p className="hint">As queries see them. Only a column of numbers can be added up.</p>
              <Pager page={page} onTurn={setOffset} />
            </div>
            {page.items.map((table) => (
              <QueriedTable key={table.name} table={table} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}

function QueriedTable({ table: { name, range, columns, rows, firstRows, notes } }: { table: ReadoutTable }) {
  return (
    <div className="readout-table">
      <header className="row wrap">
        <h3>
          <code>{name}</code>
        </h3>
        <span className="measure">
          {[plural(rows, "row"), plural(columns.length, "column"), range].filter(Boolean).join(" · ")}
        </span>
      </header>
      <Scroller className="passage" label={`Table ${name}`}>
        <table>
          <thead>
            <tr>
              {columns.map(({ name, type, unit }) => (
                <th key={name} scope="col" data-numeric={type === "number"}>
                  {name} <span className="measure">{unit ? `${type}, ${unit}` : type}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {firstRows.map((row, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its number
              <tr key={index}>
                {columns.map(({ name, type }, column) => (
                  <td key={name} data-numeric={type === "number"}>
                    {row[column] ?? <span className="measure">NULL</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows > firstRows.length && <p className="hint">And {plural(rows - firstRows.length, "more row")}.</p>}
      {notes.map((note) => (
        <p key={note} className="hint">
          {note}
        </p>
      ))}
    </div>
  );
}
