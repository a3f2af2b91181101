import { child, children, remove, xml } from "../../../../formats/ooxml/xml.ts";
import { type Item, textItem } from "../../addresses/slides/items.ts";
import { change, type Deck, type Entry } from "./deck.ts";
import { cloneOf, elementFor } from "./parts.ts";

/** Gives a chart an empty typed title. One that showed the name of its only series keeps its look. */
export function createTitle(deck: Deck, frame: Entry, address: string): Item {
  change(deck, frame);
  const [part = ""] = frame.parts;
  const root = deck.file.xml(part);
  const chart = child(root, "chart");
  const title = child(chart, "title") ?? elementFor(root, xml`<c:title><c:overlay val="0"/></c:title>`);
  if (!title.parentNode) chart?.insertBefore(title, chart.firstChild);
  child(chart, "autoTitleDeleted")?.setAttribute("val", "0");
  const look = children(child(title, "txPr")).slice(0, 3).map(cloneOf);
  const text = elementFor(
    root,
    xml`<c:tx><c:rich>${look.length === 0 && xml`<a:bodyPr/><a:p><a:pPr><a:defRPr/></a:pPr></a:p>`}</c:rich></c:tx>`,
  );
  const body = child(text, "rich");
  for (const element of look) body?.appendChild(element);
  remove(child(body, "p", "endParaRPr"));
  title.insertBefore(text, title.firstChild);
  return textItem({ address, part }, "chart title", body, body);
}
