import { truncate } from "../../core/words.ts";
import { paragraphsIn } from "../ooxml/drawing-text.ts";
import { child } from "../ooxml/xml.ts";
import { isFurniture, type Shape, type Sheet } from "./sheet.ts";

/** `problem` goes on from the slide's name. */
export type Unfilled = { shape?: Shape; problem: string; fix: string };

const STAND_IN =
  /\blorem ipsum\b|^click to (add|edit) (\w+ ){0,3}(title|subtitle|text|notes|styles?)$|\[(insert|add|your|todo|tbd|placeholder)\b[^\]]*\]|^(todo|tbd)\W*$|^[单点]击此处(添加|编辑)|^クリックして.{0,12}入力/i;

/** A blank slide, or its empty placeholders and stand-in text. */
export function unfilledOn(slide: Sheet): Unfilled[] {
  const content = slide.shapes.filter((shape) => !isFurniture(shape));
  const fix = "Fill it or remove it.";
  if (content.length === 0 && !child(slide.root, "cSld", "bg")) return [{ problem: "it is blank.", fix }];
  const standIns = content.flatMap((shape) =>
    (shape.element.localName === "sp" ? paragraphsIn(shape.element) : [])
      .filter((text) => STAND_IN.test(text))
      .map((text) => ({
        shape,
        problem: `"${truncate(text, 60)}" is stand-in text.`,
        fix: "Write the real content, or leave it out.",
      })),
  );
  return [
    ...content.filter(isEmpty).map((shape) => ({ shape, problem: `its ${nameOf(shape)} placeholder is empty.`, fix })),
    ...standIns,
  ];
}

function isEmpty({ element, placeholder }: Shape): boolean {
  return (
    Boolean(placeholder) &&
    element.localName === "sp" &&
    paragraphsIn(element).length === 0 &&
    !child(element, "spPr", "blipFill")
  );
}

function nameOf({ placeholder }: Shape): string {
  const names: Record<string, string> = { title: "title", ctrTitle: "title", subTitle: "subtitle", pic: "picture" };
  return names[placeholder?.type ?? ""] ?? "content";
}
