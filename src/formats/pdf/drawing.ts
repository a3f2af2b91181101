import { type Colour, fillOf, type Matrix, pathOf, placed, pointOf, type Shape } from "./paths.ts";
import { floats, type Page, stringFrom } from "./pdfium.ts";
import { around, between, type Rect } from "./text/geometry.ts";

/** `order` is its turn in the drawing: what comes later lies on top. */
type Drawn = { order: number };

export type TextObject = Rect &
  Drawn & {
    colour: Colour;
    /** Its letters are neither filled nor outlined. */
    unpainted: boolean;
    clipped: boolean;
    /** Names the layer or the embedded drawing that it is in, either of which may be switched off. */
    layer?: string;
  };

/** All that a page draws. Text objects are known by PDFium's handles. */
export type Drawing = {
  box: Rect;
  texts: Map<number, TextObject>;
  shapes: (Shape & Drawn)[];
  pictures: (Rect & Drawn)[];
  rules: Rect[];
};

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const UNPAINTED_MODES = [3, 7];
const Y_DOWNWARDS: Matrix = [1, 0, 0, -1, 0, 0];
const CORNERS_OF_A_RECTANGLE = 5;

export function drawingOf(page: Page): Drawing {
  const { lib, answer } = page;
  lib.FPDF_GetPageBoundingBox(page.page, answer);
  const drawing: Drawing = { box: answeredRect(page), texts: new Map(), shapes: [], pictures: [], rules: [] };
  let order = 0;
  // PDFium itself stops at a few dozen drawings within drawings.
  const visit = (object: number, outer: Matrix, outerLayer?: string) => {
    const type = lib.FPDFPageObj_GetType(object);
    order++;
    if (type === TEXT) {
      const box = boundsOf(page, object, outer);
      const { left, top, right, bottom } = box;
      drawing.texts.set(object, {
        left,
        top,
        right,
        bottom,
        order,
        colour: fillOf(page, object),
        unpainted: UNPAINTED_MODES.includes(lib.FPDFTextObj_GetTextRenderMode(object)),
        clipped: isClipped(page, object, box, outer),
        layer: layerOf(page, object) ?? outerLayer,
      });
    } else if (type === PATH) {
      const { shapes, rules } = pathOf(page, object, matrixOf(page, object, outer));
      for (const shape of shapes) drawing.shapes.push({ ...shape, order });
      for (const rule of rules) drawing.rules.push(rule);
    } else if (type === IMAGE) {
      drawing.pictures.push({ ...boundsOf(page, object, outer), order });
    } else if (type === FORM) {
      const [matrix, layer] = [matrixOf(page, object, outer), layerOf(page, object) ?? outerLayer ?? "drawing"];
      for (let index = 0, count = lib.FPDFFormObj_CountObjects(object); index < count; index++)
        visit(lib.FPDFFormObj_GetObject(object, index), matrix, layer);
    }
  };
  for (let index = 0, count = lib.FPDFPage_CountObjects(page.page); index < count; index++)
    visit(lib.FPDFPage_GetObject(page.page, index), Y_DOWNWARDS);
  return drawing;
}

/** Two opposite corners that PDFium has just given. */
export function answeredRect(page: Page, matrix = Y_DOWNWARDS): Rect {
  const given = floats(page);
  return between(placed(given[0] ?? 0, given[1] ?? 0, matrix), placed(given[2] ?? 0, given[3] ?? 0, matrix));
}

function boundsOf(page: Page, object: number, outer: Matrix): Rect {
  const { lib, answer } = page;
  lib.FPDFPageObj_GetBounds(object, answer, answer + 4, answer + 8, answer + 12);
  return answeredRect(page, outer);
}

function matrixOf(page: Page, object: number, outer: Matrix): Matrix {
  page.lib.FPDFPageObj_GetMatrix(object, page.answer);
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = floats(page);
  const [p, q, r, s] = outer;
  const { x, y } = placed(e, f, outer);
  return [a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, x, y];
}

function isClipped(page: Page, object: number, box: Rect, outer: Matrix): boolean {
  const { lib } = page;
  const clip = lib.FPDFPageObj_GetClipPath(object);
  for (let path = 0, paths = lib.FPDFClipPath_CountPaths(clip); path < paths; path++) {
    const length = lib.FPDFClipPath_CountPathSegments(clip, path);
    if (length > CORNERS_OF_A_RECTANGLE) continue;
    const corners = Array.from({ length }, (_, index) =>
      pointOf(page, lib.FPDFClipPath_GetPathSegment(clip, path, index), outer),
    );
    const { left, top, right, bottom } = around(corners.map((corner) => between(corner, corner)));
    if (box.right < left || box.left > right || box.bottom < top || box.top > bottom) return true;
  }
  return false;
}

function layerOf(page: Page, object: number): string | undefined {
  const { lib, answer } = page;
  const sized = (call: (buffer: number, bytes: number) => boolean) =>
    stringFrom(page, (buffer, bytes) => (call(buffer, bytes) ? lib.pdfium.getValue(answer, "i32") : 0));
  for (let index = lib.FPDFPageObj_CountMarks(object) - 1; index >= 0; index--) {
    const mark = lib.FPDFPageObj_GetMark(object, index);
    if (sized((buffer, bytes) => lib.FPDFPageObjMark_GetName(mark, buffer, bytes, answer)) !== "OC") continue;
    return `layer ${sized((buffer, bytes) => lib.FPDFPageObjMark_GetParamStringValue(mark, "Name", buffer, bytes, answer))}`;
  }
  return undefined;
}
