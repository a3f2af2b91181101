import { columnLetters } from "../../../../formats/column-letters.ts";
import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import { slidePartsOf } from "../../../../formats/pptx/presentation.ts";
import { placeholderTypeOf, propertiesOf } from "../../../../formats/pptx/sheet.ts";
import { textOf } from "./letters.ts";
import { nodesOfSmartArt } from "./smart-art.ts";

export type Sort =
  "slide" | "text" | "paragraph" | "table" | "column" | "row" | "cell" | "chart" | "smartart" | "picture" | "shape";

/** Whatever in a deck has an address. */
export type Item = {
  address: string;
  sort: Sort;
  /** For people: "title", "notes". */
  what: string;
  /** The part that holds its first element. */
  part: string;
  /** It, and then the copies that the file keeps of it for other programs. Notes that are yet to be written have none. */
  elements: Element[];
  /** The parts that are its own, such as a chart's. */
  parts: string[];
  /** A table's are its columns and then its rows. */
  members: Item[];
  /** Of a shape: the ids by which animations know it, and then the groups around it. */
  ids?: string[];
  /** Why neither it nor its members can be changed. */
  locked?: string;
};

type Place = Pick<Item, "address" | "part">;

const SHAPES = new Set(["sp", "pic", "cxnSp", "graphicFrame", "contentPart"]);
const PLACEHOLDERS: Record<string, string> = {
  title: "title",
  ctrTitle: "title",
  subTitle: "subtitle",
  body: "body",
  obj: "body",
  dt: "date",
  ftr: "footer",
  sldNum: "slide number",
};
const UNLIKE_COPY = "the file also keeps it in another form for other programs, as it does with equations";

export function slidesIn(file: Package): Item[] {
  return slidePartsOf(file).map((part, index) => slideItem(file, { address: `s${index + 1}`, part }));
}

export function slideItem(file: Package, place: Place): Item {
  const root = file.xml(place.part);
  const shapes = shapesIn(child(root, "cSld", "spTree")).map((versions, index) => ({
    ...versions.map((element) => shapeItem(file, element, within(place, index + 1))).reduce(withCopy),
    ids: versions
      .slice(0, 1)
      .flatMap((shape) => [shape, ...wrappersOf(shape)])
      .flatMap((one) => attribute(propertiesOf(one), "id") ?? []),
  }));
  const members = [...shapes, notesItem(file, place)];
  return { ...place, sort: "slide", what: "slide", elements: [root], parts: [place.part], members };
}

export function notesItem(file: Package, slide: Place): Item {
  const part = file.related(slide.part, "notesSlide").find((page) => file.has(page));
  const place = { ...within(slide, "notes"), part: part ?? slide.part };
  if (!part) return textItem(place, "notes", undefined, undefined);
  const [notes] = shapesIn(child(file.xml(part), "cSld", "spTree"))
    .filter(([shape]) => shape && placeholderTypeOf(shape) === "body")
    .map((versions) =>
      versions.map((shape) => textItem(place, "notes", shape, child(shape, "txBody"))).reduce(withCopy),
    );
  const withoutText = {
    ...textItem(place, "notes", undefined, undefined),
    locked: "its notes page has no box for text",
  };
  return { ...(notes?.members.length ? notes : withoutText), parts: [part] };
}

export function textItem(place: Place, what: string, element: Element | undefined, body: Element | undefined): Item {
  const members = children(body, "p").map((paragraph, index) =>
    leaf(within(place, `p${index + 1}`), "paragraph", paragraph),
  );
  return { ...place, sort: "text", what, elements: element ? [element] : [], parts: [], members };
}

/** An item and all that lies under it, in the file's order. */
export function everyItem<T extends { members: T[] }>(item: T): T[] {
  return [item, ...item.members.flatMap(everyItem)];
}

/** What stands for a column in its cells' addresses: its letter, or the id of the change that inserted it. */
export function keyOf({ address }: { address: string }): string {
  return address.slice(address.lastIndexOf(".") + 1);
}

/** The address, in a slide's copy, of something on that slide. */
export function addressInCopy(address: string, slide: string, copy: string): string {
  return `${address}.`.startsWith(`${slide}.`) ? copy + address.slice(slide.length) : `${copy}.${address}`;
}

/** The first of the slides that one change adds has the change's id. */
export function addressOfAdded(id: string, index: number): string {
  return index === 0 ? id : `${id}.s${index + 1}`;
}

/** The groups around a shape, and the markup that offers its versions, from the innermost. */
export function wrappersOf(shape: Element): Element[] {
  const parent = shape.parentNode as Element | null;
  return !parent || parent.localName === "spTree" ? [] : [parent, ...wrappersOf(parent)];
}

function within({ address, part }: Place, key: string | number): Place {
  return { address: `${address}.${key}`, part };
}

function leaf(place: Place, sort: Sort, element: Element, what: string = sort): Item {
  return { ...place, sort, what, elements: [element], parts: [], members: [] };
}

/** Groups are taken apart. Each shape comes with its versions for other programs. */
function shapesIn(parent: Element | undefined): Element[][] {
  return children(parent).flatMap((element): Element[][] => {
    if (element.localName === "grpSp") return shapesIn(element);
    if (element.localName !== "AlternateContent") return SHAPES.has(element.localName ?? "") ? [[element]] : [];
    const [first = [], ...others] = children(element).map(shapesIn);
    return first.map((versions, index) => [...versions, ...others.flatMap((shapes) => shapes[index] ?? [])]);
  });
}

function withCopy(item: Item, copy: Item): Item {
  const elements = [...item.elements, ...copy.elements];
  const outlineOf = (one: Item) =>
    JSON.stringify(everyItem(one).map(({ sort, elements: [first] }) => (sort === "paragraph" ? textOf(first) : sort)));
  if (item.parts.length > 0 || outlineOf(item) !== outlineOf(copy)) {
    return { ...item, elements, locked: item.locked ?? UNLIKE_COPY };
  }
  const members = item.members.map((member, index) => withCopy(member, copy.members[index] ?? member));
  return { ...item, elements, members };
}

function shapeItem(file: Package, element: Element, place: Place): Item {
  if (element.localName === "pic") {
    const isMedia = children(child(element, "nvPicPr", "nvPr")).some(({ localName }) =>
      /^(audio|video|quickTime|wavAudio)/.test(localName ?? ""),
    );
    return isMedia ? leaf(place, "shape", element, "video or sound") : leaf(place, "picture", element);
  }
  const body = child(element, "txBody");
  if (body) return textItem(place, PLACEHOLDERS[placeholderTypeOf(element) ?? ""] ?? "text box", element, body);
  const [graphic] = children(child(element, "graphic", "graphicData"));
  const partAt = (name: string) => {
    const target = file.target(place.part, graphic?.getAttributeNS(RELATIONSHIPS, name));
    return target && file.has(target) ? target : undefined;
  };
  if (graphic?.localName === "tbl") return { ...leaf(place, "table", element), members: linesOf(graphic, place) };
  const chart = graphic?.localName === "chart" && partAt("id");
  if (chart) return chartItem(file.xml(chart), chart, leaf(place, "chart", element));
  const data = graphic?.localName === "relIds" && partAt("dm");
  if (data) return smartArtItem(file, data, leaf(place, "smartart", element, "SmartArt"));
  return leaf(place, "shape", element, graphic ? "embedded object" : "shape");
}

function linesOf(table: Element, place: Place): Item[] {
  const columns = children(child(table, "tblGrid"), "gridCol").map((column, index) =>
    leaf(within(place, columnLetters(index)), "column", column),
  );
  const rows = children(table, "tr").map((element, index) => {
    const row = leaf(within(place, `r${index + 1}`), "row", element);
    const members = children(element, "tc").map(
      (cell, column): Item => ({
        ...textItem(within(row, columnLetters(column)), "cell", cell, child(cell, "txBody")),
        sort: "cell",
      }),
    );
    return { ...row, members };
  });
  return [...columns, ...rows];
}

function chartItem(root: Element, part: string, frame: Item): Item {
  if (!child(root, "chart", "plotArea") || child(root, "chartData")) {
    const locked = "it is one of the kinds that came with Office 2016, such as a waterfall or a treemap";
    return { ...frame, locked };
  }
  const place = { address: frame.address, part };
  const typed = (key: string, what: string, holder: Element | undefined) => {
    const body = child(holder, "tx", "rich");
    return textItem(within(place, key), what, body, body);
  };
  const series = (name: string, key: string, what: string) =>
    descendants(child(root, "chart", "plotArea"), name)
      .filter((holder) => child(holder, "tx", "rich"))
      .map((holder, index) => typed(`${key}${index + 1}`, what, holder));
  const title = typed("title", "chart title", child(root, "chart", "title"));
  if (child(root, "chart", "title", "tx", "strRef")) title.locked = "it shows a cell of the chart's workbook";
  const members = [title, ...series("title", "axis", "axis title"), ...series("dLbl", "label", "typed data label")];
  return { ...frame, parts: [part], members };
}

function smartArtItem(file: Package, part: string, frame: Item): Item {
  const drawing = file.target(frame.part, attribute(descendants(file.xml(part), "dataModelExt")[0], "relId"));
  const drawn = drawing && file.has(drawing) ? [drawing] : [];
  const members = nodesOfSmartArt(file.xml(part), drawn[0] ? file.xml(drawn[0]) : undefined).map(
    ({ body, copies }, index) => {
      const node = textItem(within({ ...frame, part }, `n${index + 1}`), "SmartArt text", body, body);
      for (const [at, paragraph] of node.members.entries()) paragraph.elements.push(...(copies?.[at] ?? []));
      return copies
        ? node
        : {
            ...node,
            locked: "the drawing that PowerPoint keeps of this SmartArt does not show this text as it is stored",
          };
    },
  );
  return { ...frame, parts: [part, ...drawn], members };
}
