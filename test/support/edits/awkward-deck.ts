import { openPackage } from "../../../src/formats/ooxml/open-package.ts";
import { writeXlsx, XLSX_TYPE } from "../../../src/formats/ooxml/workbook.ts";
import { Markup } from "../../../src/formats/ooxml/xml.ts";
import { contentTypeOf, NAMESPACES } from "../../../src/formats/pptx/markup.ts";
import { slidePartsOf } from "../../../src/formats/pptx/presentation.ts";
import { build, picture, SHORT_DECK } from "../decks.ts";
import { place } from "../slides.ts";

const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";
const OFFICE = "application/vnd.openxmlformats-officedocument";
const MAIN = "ppt/presentation.xml";
const ALL = `${NAMESPACES.source} xmlns:c="${DRAWING}/chart" xmlns:dgm="${DRAWING}/diagram"
  xmlns:dsp="http://schemas.microsoft.com/office/drawing/2008/diagram"
  xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"`;

let built: Uint8Array | undefined;

const run = (text, look = "", inner = "") =>
  `<a:r><a:rPr lang="en-GB" ${look}>${inner}</a:rPr><a:t>${text}</a:t></a:r>`;
const line = (runs, look = "") => `<a:p><a:pPr ${look}/>${runs.startsWith("<") ? runs : run(runs)}</a:p>`;
const shape = (id, box, lines, role = "") =>
  `<p:sp><p:nvSpPr><p:cNvPr id="${id}" name="Shape ${id}"/><p:cNvSpPr/><p:nvPr>${role}</p:nvPr></p:nvSpPr>
  <p:spPr><a:xfrm>${place(box)}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr><p:txBody><a:bodyPr/>${lines}</p:txBody></p:sp>`;
const title = (runs) => shape(2, [40, 20, 880, 60], line(runs), '<p:ph type="title"/>');
const frame = (id, box, kind, content) =>
  `<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="${id}" name="Frame ${id}"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>
  <p:xfrm>${place(box)}</p:xfrm><a:graphic><a:graphicData uri="${DRAWING}/${kind}">${content}</a:graphicData></a:graphic></p:graphicFrame>`;
const fill = (colour) => `<a:solidFill><a:schemeClr val="${colour}"/></a:solidFill>`;

/**
 * A deck with what real ones have, and no notes master.
 * s1: split runs, links, a field, a line break. s2: an animated list, a group, a connector, a picture, a comment.
 * s3: a table with merges. s4: a chart with a workbook, and a linked one. s5: SmartArt, and text that is stored twice.
 * The sections hold s1 and s2, and the rest. A custom show has s2 and s3.
 */
export async function awkwardDeck() {
  built ??= await assembled();
  return built;
}

async function assembled() {
  const file = openPackage((await build(SHORT_DECK)).bytes, "deck.pptx");
  const [layout] = file.related(slidePartsOf(file)[1], "slideLayout");
  file.unrelate(MAIN, ({ kind }) => kind === "slide" || kind === "notesMaster");
  file.prune();
  const write = (part, root, content, type, attributes = "") =>
    file.write(part, new Markup(`<${root} ${ALL} ${attributes}>${content}</${root}>`), type);
  const parts = [1, 2, 3, 4, 5].map((number) => `ppt/slides/slide${number}.xml`);
  const slides = [words, list, table, charts, diagrams].map((make, at) => {
    const { shapes, timing = "" } = make({ file, write, part: parts[at], parts });
    const tree = `<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes}</p:spTree>`;
    const unknown = '<p:extLst><p:ext uri="urn:someone"><x:mark xmlns:x="urn:someone" kept="yes"/></p:ext></p:extLst>';
    write(parts[at], "p:sld", `<p:cSld>${tree}</p:cSld>${timing}${unknown}`, contentTypeOf("slide"));
    file.relate(parts[at], "slideLayout", layout);
    return file.relate(MAIN, "slide", parts[at]);
  });
  const section = (name, ids) =>
    `<p14:section name="${name}" id="{00000000-0000-0000-0000-000000000${ids[0]}}"><p14:sldIdLst>${ids.map((id) => `<p14:sldId id="${id}"/>`).join("")}</p14:sldIdLst></p14:section>`;
  const [masters] = /<p:sldMasterIdLst>.*<\/p:sldMasterIdLst>/s.exec(new TextDecoder().decode(file.bytes(MAIN)));
  write(
    MAIN,
    "p:presentation",
    `${masters}<p:sldIdLst>${slides.map((id, at) => `<p:sldId id="${300 + at}" r:id="${id}"/>`).join("")}</p:sldIdLst>
    <p:sldSz cx="12192000" cy="6858000"/><p:notesSz cx="6858000" cy="9144000"/>
    <p:custShowLst><p:custShow name="Short" id="0"><p:sldLst><p:sld r:id="${slides[1]}"/><p:sld r:id="${slides[2]}"/></p:sldLst></p:custShow></p:custShowLst>
    <p:extLst><p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"><p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
    ${section("Opening", [300, 301])}${section("Figures", [302, 303, 304])}</p14:sectionLst></p:ext></p:extLst>`,
  );
  file.write("ppt/vbaProject.bin", Uint8Array.of(1, 2, 3), "application/vnd.ms-office.vbaProject");
  file.relate(MAIN, "http://schemas.microsoft.com/office/2006/relationships/vbaProject", "ppt/vbaProject.bin");
  file.write("ppt/orphan.xml", new Markup("<kept/>"), "application/xml");
  return file.toBytes();
}

function words({ file, part, parts }) {
  const site = `<a:hlinkClick r:id="${file.relate(part, "hyperlink", "https://example.org/report", true)}"/>`;
  const jump = `<a:hlinkClick r:id="${file.relate(part, "slide", parts[2])}" action="ppaction://hlinksldjump"/>`;
  const field =
    '<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:rPr lang="en-GB"/><a:t>1</a:t></a:fld>';
  const lines = [
    line(
      run("Revenue rose ") +
        run("1", 'b="1"') +
        run("2%", 'b="1" dirty="0"') +
        run(" in Q3, the team’s best since 2012"),
    ),
    line(run("Read the ") + run("Q3 report", "", site)),
    line(run("See the table", "", jump)),
    line(`${run("Outlook: ", 'b="1"')}${run("steady for now")}<a:br/>${run("売上高は増加")}`),
    '<a:p><a:endParaRPr lang="en-GB" sz="800"/></a:p>',
  ];
  return {
    shapes:
      title(run("Acme Q") + run("3 review", 'i="1"')) +
      shape(3, [40, 100, 880, 300], lines.join("")) +
      shape(4, [760, 490, 160, 30], line(run("Acme, page ") + field)),
  };
}

function list({ file, write, part }) {
  file.write("ppt/media/image1.png", picture(90), "image/png");
  write(
    "ppt/commentAuthors.xml",
    "p:cmAuthorLst",
    '<p:cmAuthor id="0" name="Ana" initials="A" lastIdx="1" clrIdx="0"/>',
    contentTypeOf("commentAuthors"),
  );
  file.relate(MAIN, "commentAuthors", "ppt/commentAuthors.xml");
  write(
    "ppt/comments/comment1.xml",
    "p:cmLst",
    '<p:cm authorId="0" idx="1"><p:pos x="1" y="1"/><p:text>Check</p:text></p:cm>',
    contentTypeOf("comments"),
  );
  file.relate(part, "comments", "ppt/comments/comment1.xml");
  const bullets = line("Hire two") + line("In Oslo", 'lvl="1"') + line("Open Bergen") + line("Cut costs");
  const group = `<p:grpSp><p:nvGrpSpPr><p:cNvPr id="4" name="Group"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>
    ${shape(5, [500, 100, 120, 40], line("Plan"))}${shape(6, [760, 100, 120, 40], line("Build"))}</p:grpSp>`;
  const connector = `<p:cxnSp><p:nvCxnSpPr><p:cNvPr id="7" name="Arrow"/><p:cNvCxnSpPr><a:stCxn id="5" idx="3"/></p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr>
    <p:spPr><a:xfrm>${place([620, 120, 140, 0])}</a:xfrm></p:spPr></p:cxnSp>`;
  const photo = `<p:pic><p:nvPicPr><p:cNvPr id="8" name="Photo" descr="The old office"/><p:cNvPicPr/><p:nvPr/></p:nvPicPr>
    <p:blipFill><a:blip r:embed="${file.relate(part, "image", "ppt/media/image1.png")}"/><a:srcRect l="10000"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
    <p:spPr><a:xfrm>${place([500, 200, 240, 240])}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>`;
  let id = 2;
  const node = (inner, attributes = "", delay = "0") =>
    `<p:par><p:cTn id="${++id}" fill="hold" ${attributes}><p:stCondLst><p:cond delay="${delay}"/></p:stCondLst><p:childTnLst>${inner}</p:childTnLst></p:cTn></p:par>`;
  const click = (target) => {
    const appear = `<p:set><p:cBhvr><p:cTn id="${++id}" dur="1" fill="hold"/><p:tgtEl>${target}</p:tgtEl>
      <p:attrNameLst><p:attrName>style.visibility</p:attrName></p:attrNameLst></p:cBhvr><p:to><p:strVal val="visible"/></p:to></p:set>`;
    return node(
      node(node(appear, 'presetID="1" presetClass="entr" grpId="0" nodeType="clickEffect"')),
      "",
      "indefinite",
    );
  };
  const ranges = [
    [0, 1],
    [2, 2],
    [3, 3],
  ].map(([first, last]) => `<p:spTgt spid="3"><p:txEl><p:pRg st="${first}" end="${last}"/></p:txEl></p:spTgt>`);
  const timing = `<p:timing><p:tnLst><p:par><p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
    <p:seq concurrent="1" nextAc="seek"><p:cTn id="2" dur="indefinite" nodeType="mainSeq"><p:childTnLst>${[...ranges, '<p:spTgt spid="8"/>'].map(click).join("")}</p:childTnLst></p:cTn></p:seq>
    </p:childTnLst></p:cTn></p:par></p:tnLst><p:bldLst><p:bldP spid="3" grpId="0" build="p"/></p:bldLst></p:timing>`;
  return { shapes: title("Next steps") + shape(3, [40, 100, 420, 300], bullets) + group + connector + photo, timing };
}

function table() {
  const cell = (text, merge = "", look = "") =>
    `<a:tc ${merge}><a:txBody><a:bodyPr/>${text ? line(run(text, look), 'algn="r"') : "<a:p/>"}</a:txBody><a:tcPr/></a:tc>`;
  const cells = (texts, look) => texts.map((text) => cell(text, "", look)).join("");
  const rows = [
    cell("Region", 'rowSpan="2"', 'b="1"') + cell("2025", 'gridSpan="3"', 'b="1"') + cell("", 'hMerge="1"').repeat(2),
    cell("", 'vMerge="1"') + cells(["Q1", "Q2", "Q3"], 'b="1"'),
    cells(["North", "10", "11", "12"]),
    cells(["South", "20", "21", "22"]),
    cells(["Total", "30", "32", "34"], 'b="1"'),
  ];
  const grid = `<a:tbl><a:tblPr firstRow="1" lastRow="1"/><a:tblGrid>${'<a:gridCol w="2540000"/>'.repeat(4)}</a:tblGrid>${rows.map((row) => `<a:tr h="508000">${row}</a:tr>`).join("")}</a:tbl>`;
  return { shapes: title("Sales by region") + frame(3, [40, 100, 800, 200], "table", grid) };
}

function charts({ file, write, part }) {
  const points = (items) =>
    `<c:ptCount val="${items.length}"/>${items.map((item, at) => `<c:pt idx="${at}"><c:v>${item}</c:v></c:pt>`).join("")}`;
  const texts = (range, items) =>
    `<c:strRef><c:f>'Q data'!${range}</c:f><c:strCache>${points(items)}</c:strCache></c:strRef>`;
  const shown = ["LegendKey", "Val", "CatName", "SerName", "Percent", "BubbleSize"]
    .map((name) => `<c:show${name} val="${Number(name === "Val")}"/>`)
    .join("");
  const rich = (text) => `<c:tx><c:rich><a:bodyPr/>${line(text)}</c:rich></c:tx>`;
  const marks = `<c:dPt><c:idx val="2"/><c:spPr>${fill("accent6")}</c:spPr></c:dPt><c:dLbls><c:dLbl><c:idx val="2"/>${rich("Record: 34")}${shown}</c:dLbl>${shown}</c:dLbls>`;
  const series = (at, letter, name, values, own = "") =>
    `<c:ser><c:idx val="${at}"/><c:order val="${at}"/><c:tx>${texts(`$${letter}$1`, [name])}</c:tx><c:spPr>${fill(`accent${at + 1}`)}</c:spPr>${own}
    <c:cat>${texts("$A$2:$A$4", ["Q1", "Q2", "Q3"])}</c:cat>
    <c:val><c:numRef><c:f>'Q data'!$${letter}$2:$${letter}$4</c:f><c:numCache><c:formatCode>0</c:formatCode>${points(values)}</c:numCache></c:numRef></c:val></c:ser>`;
  const frames = [1, 2].map((number) => {
    const chart = `ppt/charts/chart${number}.xml`;
    const source =
      number === 1
        ? file.relate(chart, "package", "ppt/embeddings/book1.xlsx")
        : file.relate(chart, "oleObject", "file:///C:/Sales.xlsx", true);
    write(
      chart,
      "c:chartSpace",
      `<c:chart>${number === 1 ? `<c:title>${rich("Sales to Q3")}<c:overlay val="0"/></c:title>` : ""}<c:autoTitleDeleted val="${number - 1}"/><c:plotArea>
      <c:barChart><c:barDir val="col"/><c:grouping val="clustered"/><c:varyColors val="0"/>${series(0, "B", "Sales", [30, 32, 34], marks)}${series(1, "C", "Costs", [15, 16, 17])}<c:axId val="1"/><c:axId val="2"/></c:barChart>
      <c:catAx><c:axId val="1"/><c:scaling/><c:delete val="0"/><c:axPos val="b"/><c:crossAx val="2"/></c:catAx>
      <c:valAx><c:axId val="2"/><c:scaling><c:max val="40"/><c:min val="0"/></c:scaling><c:delete val="0"/><c:axPos val="l"/><c:crossAx val="1"/><c:majorUnit val="10"/></c:valAx>
      </c:plotArea><c:legend><c:legendPos val="b"/><c:overlay val="0"/></c:legend></c:chart><c:externalData r:id="${source}"/>`,
      `${OFFICE}.drawingml.chart+xml`,
    );
    return frame(
      2 + number,
      [number * 450 - 410, 100, 430, 360],
      "chart",
      `<c:chart r:id="${file.relate(part, "chart", chart)}"/>`,
    );
  });
  file.write("ppt/embeddings/book1.xlsx", workbook(), XLSX_TYPE);
  return { shapes: title("Sales and costs") + frames.join("") };
}

function workbook() {
  const rows = [30, 32, 34].map((value, at) => [
    `Q${at + 1}`,
    { value, format: "0", written: "" },
    { value: value / 2, formula: `B${at + 2}/2`, written: "" },
  ]);
  const book = openPackage(
    writeXlsx([
      { name: "Q data", rows: [["Quarter", "Sales", "Costs"], ...rows], header: 0, remarks: ["From the ledger"] },
    ]),
    "book.xlsx",
  );
  const sheet = "xl/worksheets/sheet1.xml";
  const columns = ["Quarter", "Sales", "Costs"].map((name, at) => `<tableColumn id="${at + 1}" name="${name}"/>`);
  book.write(
    "xl/tables/table1.xml",
    new Markup(
      `<table xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" id="1" name="T" displayName="T" ref="A1:C4"><autoFilter ref="A1:C4"/><tableColumns count="3">${columns.join("")}</tableColumns></table>`,
    ),
    `${OFFICE}.spreadsheetml.table+xml`,
  );
  const listed = `<tableParts><tablePart ${NAMESPACES.source} r:id="${book.relate(sheet, "table", "xl/tables/table1.xml")}"/></tableParts></worksheet>`;
  book.write(
    sheet,
    new TextEncoder().encode(new TextDecoder().decode(book.bytes(sheet)).replace("</worksheet>", listed)),
  );
  return book.toBytes();
}

function diagrams({ file, write, part }) {
  const add = (kind, name, root, content) => {
    write(
      `ppt/diagrams/${kind}1.xml`,
      root,
      content,
      name === "Drawing"
        ? "application/vnd.ms-office.drawingml.diagramDrawing+xml"
        : `${OFFICE}.drawingml.diagram${name}+xml`,
    );
    return file.relate(
      part,
      name === "Drawing" ? "http://schemas.microsoft.com/office/2007/relationships/diagramDrawing" : `diagram${kind}`,
      `ppt/diagrams/${kind}1.xml`,
    );
  };
  const steps = ["Order", "Acme ships"];
  const drawn = steps.map(
    (text, at) => `<dsp:sp modelId="${11 + at}"><dsp:nvSpPr><dsp:cNvPr id="0" name=""/><dsp:cNvSpPr/></dsp:nvSpPr>
    <dsp:spPr><a:xfrm>${place([at * 200, 0, 180, 80])}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>${fill("accent2")}</dsp:spPr><dsp:txBody><a:bodyPr/>${line(run(text, 'sz="2000"'))}</dsp:txBody></dsp:sp>`,
  );
  const drawing = add(
    "Drawing",
    "Drawing",
    "dsp:drawing",
    `<dsp:spTree><dsp:nvGrpSpPr><dsp:cNvPr id="0" name=""/><dsp:cNvGrpSpPr/></dsp:nvGrpSpPr><dsp:grpSpPr/>${drawn.join("")}</dsp:spTree>`,
  );
  const points = steps.map(
    (text, at) =>
      `<dgm:pt modelId="${1 + at}"><dgm:t><a:bodyPr/>${line(text)}</dgm:t></dgm:pt><dgm:pt modelId="${11 + at}" type="pres"/>`,
  );
  const links = steps.map(
    (_, at) =>
      `<dgm:cxn modelId="${21 + at}" type="presOf" srcId="${1 + at}" destId="${11 + at}" srcOrd="0" destOrd="0"/>`,
  );
  const ids = {
    dm: add(
      "Data",
      "Data",
      "dgm:dataModel",
      `<dgm:ptLst><dgm:pt modelId="0" type="doc"/>${points.join("")}</dgm:ptLst><dgm:cxnLst>${links.join("")}</dgm:cxnLst>
      <dgm:extLst><a:ext uri="http://schemas.microsoft.com/office/drawing/2008/diagram"><dsp:dataModelExt relId="${drawing}"/></a:ext></dgm:extLst>`,
    ),
    lo: add("Layout", "Layout", "dgm:layoutDef", "<dgm:layoutNode/>"),
    qs: add("QuickStyle", "Style", "dgm:styleDef", '<dgm:styleLbl name="node0"/>'),
    cs: add("Colors", "Colors", "dgm:colorsDef", ""),
  };
  const smartArt = frame(
    3,
    [40, 100, 400, 80],
    "diagram",
    `<dgm:relIds ${Object.entries(ids)
      .map(([name, id]) => `r:${name}="${id}"`)
      .join(" ")}/>`,
  );
  const twice = (id, top, first, second) =>
    `<mc:AlternateContent><mc:Choice xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main" Requires="a14">${shape(id, [40, top, 400, 60], first)}</mc:Choice>
    <mc:Fallback>${shape(id, [40, top, 400, 60], second)}</mc:Fallback></mc:AlternateContent>`;
  return {
    shapes:
      title("How it works") +
      smartArt +
      twice(4, 220, line("Stored twice"), line("Stored twice")) +
      twice(5, 320, line("Acme formula"), line(" ")),
  };
}
