import { type Line, type Shape, type Text, textRoomOf } from "./drawing.ts";
import { HANG, LINE_HEIGHT } from "./in-document.ts";
import { cssColour } from "./svg-paths.ts";

type Unit = "pt" | "px";

const ANCHORS = { top: "start", middle: "center", bottom: "end" };
const ALIGNMENTS = { start: "start", centre: "center", end: "end" };

/**
 * The CSS of the box that holds a shape's lines, in a grid of one cell that the paths fill. Were it positioned, a PDF
 * would have its words after all others on their page.
 */
export function styleOfText(shape: Shape & { text: Text }, unit: Unit): Record<string, string> {
  const { x, y, width, height } = textRoomOf(shape);
  const { anchor = "top" } = shape.text;
  return {
    gridArea: "1 / 1",
    placeSelf: "start left",
    marginLeft: x + unit,
    marginTop: y + unit,
    width: width + unit,
    height: height + unit,
    display: "flex",
    flexDirection: "column",
    justifyContent: ANCHORS[anchor],
  };
}

export function styleOfLine(line: Line, index: number, unit: Unit): Record<string, string> {
  const { size, paint = "ink", bold, align = "start", bullet, spaceBefore = 0 } = line;
  return {
    margin: `${index > 0 ? spaceBefore : 0}${unit} 0 0`,
    color: cssColour(paint),
    fontSize: size + unit,
    fontWeight: bold ? "600" : "400",
    lineHeight: String(LINE_HEIGHT),
    textAlign: ALIGNMENTS[align],
    ...(bullet && { display: "list-item", listStyleType: '"• "', marginInlineStart: `${HANG}em` }),
  };
}
