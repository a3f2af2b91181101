import "./workbook.css";
import { SquareFunction } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { formatNumber, plural } from "../../core/words.ts";
import type { CellView, SheetView, WorkbookView } from "../../kinds/workbook/spec/view.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { FindingNotes, toneOf } from "./finding-note.tsx";
import { findingsIn } from "./findings-in.ts";
import { useFileView } from "./use-file.ts";
import type { ViewerProps } from "./viewer-props.ts";
import { SheetGrid } from "./workbook-grid.tsx";

const SheetChart = lazy(() => import("./workbook-chart.tsx"));

export default function WorkbookViewer(props: ViewerProps) {
  return (
    <Loaded query={useFileView<WorkbookView>(props, "/workbook")}>
      {(view) => <Workbook key={props.at?.cell} {...props} view={view} />}
    </Loaded>
  );
}

function Workbook({ project, output, at, view: { sheets, looks } }: ViewerProps & { view: WorkbookView }) {
  const [chosen, setChosen] = useState(at?.cell ?? "");
  const [showsFormulas, setShowsFormulas] = useState(false);
  const split = chosen.lastIndexOf("!");
  const sheet = sheets.find(({ name }) => name === chosen.slice(0, split)) ?? sheets.find(({ hidden }) => !hidden);
  if (!sheet) return <Empty title="This workbook shows no sheet" />;

  const address = chosen.slice(split + 1).split(":")[0] ?? "";
  const findings = findingsIn(project.checks, output.path);
  const onSheet = findings.flatMap(({ check, finding: { at } }) =>
    at?.cell?.startsWith(`${sheet.name}!`) ? [[at.cell.slice(sheet.name.length + 1), toneOf(check)] as const] : [],
  );
  const here = findings.filter(({ finding }) => finding.at?.cell === chosen && chosen !== at?.cell);
  return (
    <>
      <div className="viewer-bar formula-bar">
        <span className="measure">{address}</span>
        <output className="grow" aria-label="Contents of the cell">
          {contentsOf(cellAt(sheet, address))}
        </output>
        <Button variant="quiet" aria-pressed={showsFormulas} onClick={() => setShowsFormulas(!showsFormulas)}>
          <SquareFunction /> Formulas
        </Button>
      </div>
      <Scroller className="workbook" label={sheet.name} key={sheet.name}>
        {sheet.rows.length === 0 && sheet.charts.length === 0 && <Empty title="This sheet is empty" />}
        <SheetGrid
          {...{ sheet, looks, address, showsFormulas }}
          tones={new Map(onSheet)}
          onChoose={(next) => setChosen(`${sheet.name}!${next}`)}
        />
        <Charts projectId={project.id} charts={sheet.charts} />
      </Scroller>
      <FindingNotes label="Findings in this cell" findings={here} />
      <div className="viewer-bar">
        <div className="row wrap grow">
          {sheets.map((each) => (
            <Button
              key={each.name}
              variant="quiet"
              aria-pressed={each === sheet}
              onClick={() => setChosen(`${each.name}!`)}
            >
              {each.hidden ? `${each.name} (hidden)` : each.name}
            </Button>
          ))}
        </div>
        <span className="measure">
          {sheet.rows.length < sheet.totalRows && `First ${formatNumber(sheet.rows.length)} of `}
          {plural(sheet.totalRows, "row")}
        </span>
      </div>
    </>
  );
}

function Charts({ projectId, charts }: { projectId: string; charts: SheetView["charts"] }) {
  const drawn = [...new Set(charts.filter((text) => text !== null))];
  const undrawn = charts.filter((text) => text === null).length;
  if (charts.length === 0) return null;
  return (
    <div className="sheet-charts">
      <Suspense>
        {drawn.map((text) => (
          <SheetChart key={text} projectId={projectId} text={text} />
        ))}
      </Suspense>
      {undrawn > 0 && <p className="hint">Open the file to see {plural(undrawn, "more chart")}.</p>}
    </div>
  );
}

function cellAt({ rows, columns }: SheetView, address: string): CellView | undefined {
  const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  return rows[Number(row) - 1]?.[columns.findIndex((column) => column.letters === letters)];
}

function contentsOf(cell: CellView | undefined): string {
  return cell ? String(cell.formula ?? cell.value ?? cell.text) : "Choose a cell to see its formula.";
}
