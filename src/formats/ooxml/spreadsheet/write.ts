import { columnLetters } from "../../column-letters.ts";
import { CHART_NAMESPACE, DRAWING_NAMESPACE } from "../namespaces.ts";
import { Package, RELATIONSHIPS, ROOT } from "../package.ts";
import { toEmu } from "../units.ts";
import { type Markup, xml } from "../xml.ts";
import { NAMESPACE, type PlacedChart, type Sheet, type Spreadsheet, sheetPrefix, TYPE } from "./model.ts";
import { sheetMarkup } from "./sheet.ts";
import { Styles } from "./styles.ts";

const WORKBOOK = "xl/workbook.xml";

/** The same spreadsheet always gives the same bytes. */
export function writeSpreadsheet({ sheets, names = [], font }: Spreadsheet): Uint8Array {
  const file = new Package("The workbook");
  const styles = new Styles(font);
  const entries = sheets.map((sheet, index) => {
    const part = `xl/worksheets/sheet${index + 1}.xml`;
    const drawing = sheet.charts?.length ? file.relate(part, "drawing", addDrawing(file, sheet.charts)) : undefined;
    file.write(part, sheetMarkup(sheet, styles, drawing), `${TYPE}.worksheet+xml`);
    return xml`<sheet name="${sheet.name}" sheetId="${index + 1}" r:id="${file.relate(WORKBOOK, "worksheet", part)}"/>`;
  });
  const defined = [
    ...sheets.flatMap(printTitles),
    ...names.map(({ name, formula }) => xml`<definedName name="${name}">${formula}</definedName>`),
  ];
  const workbook = xml`<workbook xmlns="${NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
    <bookViews><workbookView/></bookViews><sheets>${entries}</sheets>${defined.length > 0 && xml`<definedNames>${defined}</definedNames>`}
  </workbook>`;
  file.write(WORKBOOK, workbook, `${TYPE}.sheet.main+xml`);
  file.write("xl/styles.xml", styles.markup(), `${TYPE}.styles+xml`);
  file.relate(WORKBOOK, "styles", "xl/styles.xml");
  file.relate(ROOT, "officeDocument", WORKBOOK);
  return file.toBytes();
}

/** What is frozen on the screen stands on every printed page. */
function printTitles({ name, frozen, print }: Sheet, index: number): Markup[] {
  if (!frozen || !print) return [];
  const columns = frozen.columns > 0 ? [`$A:$${columnLetters(frozen.columns - 1)}`] : [];
  const ranges = [...columns, `$1:$${frozen.rows}`].map((range) => sheetPrefix(name) + range);
  return [xml`<definedName name="_xlnm.Print_Titles" localSheetId="${index}">${ranges.join(",")}</definedName>`];
}

function addDrawing(file: Package, charts: PlacedChart[]): string {
  const part = file.unusedName("xl/drawings/drawing");
  const anchors = charts.map(
    ({ row, width, height, title, add }, at) => xml`<xdr:oneCellAnchor>
      <xdr:from><xdr:col>0</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:from>
      <xdr:ext cx="${toEmu(width)}" cy="${toEmu(height)}"/>
      <xdr:graphicFrame macro="">
        <xdr:nvGraphicFramePr><xdr:cNvPr id="${at + 2}" name="Chart ${at + 1}" descr="${title}"/><xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr>
        <xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm>
        <a:graphic><a:graphicData uri="${CHART_NAMESPACE}"><c:chart xmlns:c="${CHART_NAMESPACE}" r:id="${file.relate(part, "chart", add(file))}"/></a:graphicData></a:graphic>
      </xdr:graphicFrame><xdr:clientData/>
    </xdr:oneCellAnchor>`,
  );
  const markup = xml`<xdr:wsDr xmlns:xdr="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing" xmlns:a="${DRAWING_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">${anchors}</xdr:wsDr>`;
  file.write(part, markup, "application/vnd.openxmlformats-officedocument.drawing+xml");
  return part;
}
