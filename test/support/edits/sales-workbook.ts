import { Package, RELATIONSHIPS as R, ROOT } from "../../../src/formats/ooxml/package.ts";
import { Markup, xml } from "../../../src/formats/ooxml/xml.ts";
import { MAIN } from "../workbooks.ts";

const OFFICE = "application/vnd.openxmlformats-officedocument";
const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";
const BOOK = "xl/workbook.xml";
const STYLE = { heading: 1, money: 2, percent: 3, date: 4, total: 5, unlocked: 6 };
const REGIONS = [
  ["North", 10, 20],
  ["South", 20, 15],
  ["East", 30, 10],
  ["West", 40, 5],
] as const;

const STYLES = `<styleSheet xmlns="${MAIN}"><numFmts count="1"><numFmt numFmtId="164" formatCode="&quot;$&quot;#,##0"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFDDE6F2"/></patternFill></fill></fills>
<borders count="2"><border/><border><top style="thin"/></border></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="7"><xf numFmtId="0"/><xf fontId="1" fillId="2"/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="164" fontId="1" borderId="1"/><xf applyProtection="1"><protection locked="0"/></xf></cellXfs>
<dxfs count="1"><dxf><font><color rgb="FFC00000"/></font></dxf></dxfs></styleSheet>`;

const points = (values) =>
  `<c:ptCount val="${values.length}"/>${values.map((value, idx) => `<c:pt idx="${idx}"><c:v>${value}</c:v></c:pt>`).join("")}`;
const texts = (ref, values) => `<c:strRef><c:f>${ref}</c:f><c:strCache>${points(values)}</c:strCache></c:strRef>`;
const axis = (name, id, other, side) =>
  `<c:${name}><c:axId val="${id}"/><c:scaling/><c:delete val="0"/><c:axPos val="${side}"/><c:crossAx val="${other}"/></c:${name}>`;
const CHART = `<c:chartSpace xmlns:c="${DRAWING}/chart"><c:chart><c:plotArea><c:barChart><c:barDir val="col"/><c:grouping val="clustered"/>
<c:ser><c:idx val="0"/><c:order val="0"/><c:tx>${texts("Sales!$D$2", ["Revenue"])}</c:tx><c:spPr><a:solidFill xmlns:a="${DRAWING}/main"><a:srgbClr val="336699"/></a:solidFill></c:spPr>
<c:cat>${texts(
  "Sales!$A$3:$A$6",
  REGIONS.map(([name]) => name),
)}</c:cat>
<c:val><c:numRef><c:f>Sales!$D$3:$D$6</c:f><c:numCache><c:formatCode>General</c:formatCode>${points([200, 300, 300, 200])}</c:numCache></c:numRef></c:val></c:ser>
<c:axId val="1"/><c:axId val="2"/></c:barChart>${axis("catAx", 1, 2, "b")}${axis("valAx", 2, 1, "l")}</c:plotArea></c:chart></c:chartSpace>`;

const corner = (end, column, row) =>
  `<xdr:${end}><xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:${end}>`;
const ANCHORS = `<xdr:wsDr xmlns:xdr="${DRAWING}/spreadsheetDrawing" xmlns:a="${DRAWING}/main"><xdr:twoCellAnchor>${corner("from", 0, 10)}${corner("to", 6, 22)}
<xdr:graphicFrame><xdr:nvGraphicFramePr><xdr:cNvPr id="2" name="Revenue"/><xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr><xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm>
<a:graphic><a:graphicData uri="${DRAWING}/chart"><c:chart xmlns:c="${DRAWING}/chart" xmlns:r="${R}" r:id="rId1"/></a:graphicData></a:graphic></xdr:graphicFrame><xdr:clientData/></xdr:twoCellAnchor></xdr:wsDr>`;

const VML = `<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:x="urn:schemas-microsoft-com:office:excel"><v:shape id="_x0000_s1025" style="visibility:hidden"><x:ClientData ObjectType="Note"><x:Anchor>
 2, 15, 3, 10, 4, 15, 7, 4</x:Anchor><x:Row>4</x:Row><x:Column>1</x:Column></x:ClientData></v:shape></xml>`;

const SPARKLINE = `<extLst><ext uri="{05C60535-1F16-4fd2-B633-F4F36F0B64E0}" xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main"><x14:sparklineGroups xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main"><x14:sparklineGroup><x14:colorSeries rgb="FF336699"/><x14:sparklines>
<x14:sparkline><xm:f>Sales!D3:D6</xm:f><xm:sqref>G7</xm:sqref></x14:sparkline><x14:sparkline><xm:f>Sales!B6:D6</xm:f><xm:sqref>G6</xm:sqref></x14:sparkline></x14:sparklines></x14:sparklineGroup></x14:sparklineGroups></ext></extLst>`;

const TABLE = `<table xmlns="${MAIN}" id="1" name="Costs" displayName="Costs" ref="A1:D5" totalsRowCount="1"><autoFilter ref="A1:D4"><filterColumn colId="2"><customFilters><customFilter operator="greaterThan" val="0"/></customFilters></filterColumn></autoFilter><tableColumns count="4">
<tableColumn id="1" name="Item" totalsRowLabel="Total"/><tableColumn id="2" name="Due"/><tableColumn id="3" name="Net"/><tableColumn id="4" name="Gross" totalsRowFunction="sum"><calculatedColumnFormula>Costs[[#This Row],[Net]]*(1+Tax)</calculatedColumnFormula></tableColumn>
</tableColumns><tableStyleInfo name="TableStyleMedium2" showRowStripes="1"/></table>`;

const PIVOT_CACHE = `<pivotCacheDefinition xmlns="${MAIN}" saveData="0"><cacheSource type="worksheet"><worksheetSource ref="A2:B6" sheet="Sales"/></cacheSource><cacheFields count="2">
<cacheField name="Region"><sharedItems count="4">${REGIONS.map(([name]) => `<s v="${name}"/>`).join("")}</sharedItems></cacheField><cacheField name="Units"><sharedItems containsSemiMixedTypes="0" containsString="0" containsNumber="1"/></cacheField></cacheFields></pivotCacheDefinition>`;
const PIVOT = `<pivotTableDefinition xmlns="${MAIN}" name="ByRegion" cacheId="1" dataCaption="Values"><location ref="A3:B8" firstHeaderRow="1" firstDataRow="1" firstDataCol="1"/><pivotFields count="2">
<pivotField axis="axisRow" showAll="0"><items count="5"><item x="0"/><item x="1"/><item x="2"/><item x="3"/><item t="default"/></items></pivotField><pivotField dataField="1" showAll="0"/></pivotFields>
<rowFields count="1"><field x="0"/></rowFields><dataFields count="1"><dataField name="Sum of Units" fld="1"/></dataFields></pivotTableDefinition>`;

const NAMES = `<definedName name="_xlnm.Print_Area" localSheetId="0">Sales!$A$1:$G$23</definedName><definedName name="Revenue">Sales!$D$3:$D$6</definedName><definedName name="Spare">Sales!$B$4</definedName><definedName name="Tax">Summary!$B$1</definedName><definedName name="Own" localSheetId="2">Summary!$B$2</definedName>`;

const styled = (style, value) => ({ style, value });
const formula = (text, value, style = 0, attributes = "") => ({ formula: text, value, style, attributes });
const headings = (...names) => names.map((name) => styled(STYLE.heading, name));

function salesRows() {
  let running = 0;
  const rows = REGIONS.map(([name, units, price], index) => {
    const [row, revenue] = [index + 3, units * price];
    running += revenue;
    const shared = ` t="shared" si="0"${index === 0 ? ' ref="D3:D6"' : ""}`;
    return [
      name,
      units,
      styled(STYLE.money, price),
      formula(index === 0 ? "B3*C3" : "", revenue, STYLE.money, shared),
      formula(`D${row}/SUM($D$3:$D$6)`, revenue / 1000, STYLE.percent),
      formula(`SUM(D$3:D${row})`, running, STYLE.money),
    ];
  });
  return [
    headings("Sales by region"),
    headings("Region", "Units", "Price", "Revenue", "Share", "So far"),
    ...rows,
    ["Total", formula("SUM(B3:B6)", 100), null, formula("SUM(D3:D6)", 1000, STYLE.total)],
    [],
    ["See the summary", "Our prices"],
  ];
}

const cost = (item, day, net) => [
  item,
  styled(STYLE.date, day),
  net,
  formula("Costs[[#This Row],[Net]]*(1+Tax)", net * 1.25),
];

const SHEETS = {
  Sales: {
    rows: salesRows(),
    before: `<sheetPr codeName="Sheet1"/><dimension ref="A1:F9"/><sheetViews><sheetView tabSelected="1" workbookViewId="0"><pane ySplit="2" topLeftCell="A3" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols><col min="1" max="1" width="18" customWidth="1"/><col min="2" max="6" width="11" customWidth="1"/></cols>`,
    after: `<autoFilter ref="A2:F6"/><mergeCells count="2"><mergeCell ref="A1:F1"/><mergeCell ref="B9:C9"/></mergeCells>
<conditionalFormatting sqref="D3:D6"><cfRule type="expression" dxfId="0" priority="1"><formula>$B3&gt;25</formula></cfRule></conditionalFormatting>
<dataValidations count="1"><dataValidation type="list" sqref="A3:A6"><formula1>"North,South,East,West,Central"</formula1></dataValidation></dataValidations>
<hyperlinks><hyperlink ref="A9" location="Summary!B2"/><hyperlink ref="B9" r:id="rId4"/></hyperlinks><rowBreaks count="1" manualBreakCount="1"><brk id="23" max="16383" man="1"/></rowBreaks><drawing r:id="rId1"/><legacyDrawing r:id="rId2"/>${SPARKLINE}`,
  },
  "Firm's costs": {
    rows: [
      headings("Item", "Due", "Net", "Gross"),
      cost("Rent", 46_023, 100),
      cost("Power", 46_054, 40),
      cost("Post", 46_082, 20),
      ["Total", null, null, formula("SUBTOTAL(109,Costs[Gross])", 200)],
    ],
    after: `<tableParts count="1"><tablePart r:id="rId1"/></tableParts>`,
  },
  Summary: {
    rows: [
      ["Tax", styled(STYLE.percent, 0.25)],
      ["Profit", formula("SUM(Revenue)-'Firm''s costs'!D5", 800, STYLE.money)],
      ["Net costs", formula("SUM(Costs[Net])", 160)],
      ["East", formula('"Sales!D5 is "&VLOOKUP(A4,Sales!A3:D6,4,FALSE)', "Sales!D5 is 300")],
      ["Best", formula("_xlfn.AGGREGATE(4,6,Sales!B3:B6)", 40)],
      ["Printed", formula("TODAY()", 46_000, STYLE.date)],
      ["Next day", formula("B6+B1*4", 46_001, STYLE.date)],
      ["Doubled", formula("B1:B2*2", 0.5, 0, ' t="array" ref="B8:B9"')],
      [null, 1600],
      ["Out of date", formula("1+1", 3)],
    ],
  },
  Pivot: {
    rows: [[], [], ["Region", "Sum of Units"], ...REGIONS.map(([name, units]) => [name, units]), ["Total", 100]],
  },
  Form: { rows: [["Name", styled(STYLE.unlocked, "Ann")]], after: `<sheetProtection sheet="1"/>` },
};

/** A workbook with macros and with all that can refer to a cell. Only Summary!B10 stores a wrong result. */
export function salesWorkbook(change = (markup, _part) => markup) {
  const file = new Package("sales.xlsm");
  const add = (source, kind, part, markup, type = `${OFFICE}.spreadsheetml.${kind}+xml`) => {
    file.write(part, new Markup(change(markup.replaceAll(">\n<", "><"), part)), type);
    return file.relate(source, kind, part);
  };
  const [strings, chain] = [[], []];
  const partOf = (number) => `xl/worksheets/sheet${number}.xml`;
  const entries = Object.entries(SHEETS).map(([name, { rows, before = "", after = "" }], index) => {
    const data = rows.map((cells, row) => {
      const written = cells.map((cell, column) => {
        const r = "ABCDEFG"[column] + (row + 1);
        if (cell?.formula !== undefined) chain.push(`<c r="${r}" i="${index + 1}"/>`);
        return cellMarkup(r, cell, strings);
      });
      return cells.length > 0
        ? `<row r="${row + 1}" spans="1:6"${row === 5 ? ' ht="18" customHeight="1"' : ""}>${written.join("")}</row>`
        : "";
    });
    const markup = `<worksheet xmlns="${MAIN}" xmlns:r="${R}">${before}<sheetData>${data.join("")}</sheetData>${after}</worksheet>`;
    return `<sheet name="${name}" sheetId="${index + 1}" r:id="${add(BOOK, "worksheet", partOf(index + 1), markup)}"/>`;
  });
  add(partOf(1), "drawing", "xl/drawings/drawing1.xml", ANCHORS, `${OFFICE}.drawing+xml`);
  add("xl/drawings/drawing1.xml", "chart", "xl/charts/chart1.xml", CHART, `${OFFICE}.drawingml.chart+xml`);
  add(partOf(1), "vmlDrawing", "xl/drawings/vmlDrawing1.vml", VML, `${OFFICE}.vmlDrawing`);
  const comment = `<comment ref="B5" authorId="0"><text><t>Counted twice?</t></text></comment>`;
  add(
    partOf(1),
    "comments",
    "xl/comments1.xml",
    `<comments xmlns="${MAIN}"><authors><author>Ann</author></authors><commentList>${comment}</commentList></comments>`,
  );
  file.relate(partOf(1), "hyperlink", "https://example.com/prices", true);
  add(partOf(2), "table", "xl/tables/table1.xml", TABLE);
  add(partOf(4), "pivotTable", "xl/pivotTables/pivotTable1.xml", PIVOT);
  const cache = add(BOOK, "pivotCacheDefinition", "xl/pivotCache/pivotCacheDefinition1.xml", PIVOT_CACHE);
  file.relate("xl/pivotTables/pivotTable1.xml", "pivotCacheDefinition", "xl/pivotCache/pivotCacheDefinition1.xml");
  add(BOOK, "styles", "xl/styles.xml", STYLES);
  add(
    BOOK,
    "sharedStrings",
    "xl/sharedStrings.xml",
    xml`<sst xmlns="${MAIN}">${strings.map((text) => xml`<si><t>${text}</t></si>`)}</sst>`.source,
  );
  add(BOOK, "calcChain", "xl/calcChain.xml", `<calcChain xmlns="${MAIN}">${chain.join("")}</calcChain>`);
  file.write("xl/vbaProject.bin", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "application/vnd.ms-office.vbaProject");
  file.relate(BOOK, "http://schemas.microsoft.com/office/2006/relationships/vbaProject", "xl/vbaProject.bin");
  const workbook = `<workbook xmlns="${MAIN}" xmlns:r="${R}"><bookViews><workbookView/></bookViews><sheets>${entries.join("")}</sheets><definedNames>${NAMES}</definedNames><pivotCaches><pivotCache cacheId="1" r:id="${cache}"/></pivotCaches></workbook>`;
  add(ROOT, "officeDocument", BOOK, workbook, "application/vnd.ms-excel.sheet.macroEnabled.main+xml");
  return file.toBytes();
}

function cellMarkup(r, cell, strings) {
  if (cell === null) return "";
  const { value, style = 0, formula: text, attributes } = typeof cell === "object" ? cell : { value: cell };
  const isText = typeof value === "string";
  const start = `<c r="${r}"${style ? ` s="${style}"` : ""}`;
  if (text !== undefined)
    return `${start}${isText ? ' t="str"' : ""}><f${attributes}>${xml`${text}`.source}</f><v>${value}</v></c>`;
  if (isText && !strings.includes(value)) strings.push(value);
  return isText ? `${start} t="s"><v>${strings.indexOf(value)}</v></c>` : `${start}><v>${value}</v></c>`;
}
