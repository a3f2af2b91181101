import { lazy, useState } from "react";
import type { FileView } from "../../core/view.ts";
import { formatNumber, plural } from "../../core/words.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { useFileView } from "./use-file.ts";
import type { ViewerProps } from "./viewer-props.ts";

const WordDocument = lazy(() => import("./word-document.tsx"));

type Sheets = Extract<FileView, { kind: "tables" }>["sheets"];

export default function OfficeViewer(props: ViewerProps) {
  const { output } = props;
  return (
    <Loaded query={useFileView<FileView>(props, "/view")}>
      {(view) =>
        view.kind === "tables" ? (
          <Workbook sheets={view.sheets} />
        ) : (
          <>
            <Scroller label={output.name}>
              <WordDocument html={view.html} />
            </Scroller>
            <p className="viewer-bar hint">
              A reading view. The file itself has the page layout, and draws any charts.
            </p>
          </>
        )
      }
    </Loaded>
  );
}

function Workbook({ sheets }: { sheets: Sheets }) {
  const [name, setName] = useState<string>();
  const sheet = sheets.find((each) => each.name === name) ?? sheets[0];
  if (!sheet) return <Empty title="This file holds no table" />;
  const shown = sheet.rows.length < sheet.totalRows ? `First ${formatNumber(sheet.rows.length)} of ` : "";
  return (
    <>
      {sheet.rows.length ? <Grid name={sheet.name} rows={sheet.rows} /> : <Empty title="This sheet is empty" />}
      <div className="viewer-bar">
        <div className="row wrap grow">
          {sheets.map((each) => (
            <Button key={each.name} variant="quiet" aria-pressed={each === sheet} onClick={() => setName(each.name)}>
              {each.name}
            </Button>
          ))}
        </div>
        <span className="measure">{shown + plural(sheet.totalRows, "row")}</span>
      </div>
    </>
  );
}

function Grid({ name, rows }: Omit<Sheets[number], "totalRows">) {
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => ({
    column,
    numeric: rows.slice(1).some((row) => /^-?[\d.,]+%?$/.test(row[column] ?? "")),
  }));
  return (
    <Scroller label={name}>
      <table className="grid">
        <tbody>
          {rows.map((row, index) => {
            const Cell = index === 0 ? "th" : "td";
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its number
              <tr key={index}>
                <td>{index + 1}</td>
                {columns.map(({ column, numeric }) => (
                  <Cell key={column} data-numeric={numeric}>
                    {row[column]}
                  </Cell>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
