import { groupBy } from "../../core/group-by.ts";
import { runsOf } from "../runs.ts";
import type { Answer } from "./annotations.ts";
import type { Shape } from "./paths.ts";
import { Bands, centreOf, grown, heightOf, holdsCentre, middleOf, widthOf } from "./text/geometry.ts";
import { least } from "./text/lists.ts";
import type { Word } from "./text/words.ts";

type Choice = Answer & { isPlain: boolean };

/** In points. */
const SIDE = { least: 6, most: 22 };
const LABEL_REACH = { before: 150, after: 20 };
/** Of 255. A darker square is the key of a chart. */
const PALE = 190;

/** The choices of a form that was flattened or printed: boxes or rings beside words, empty or with a tick or a dot. */
export function drawnBoxes(shapes: Shape[], words: Word[]): Answer[] {
  const placeOf = (box: Shape) => `${Math.round(centreOf(box) / 4)} ${Math.round(middleOf(box) / 4)}`;
  // A cross or a dot is as wide as it is high too, and lies in the same place as its box.
  const boxes = [...groupBy(shapes.filter(isBox), placeOf).values()].flatMap(
    (alike) => least(alike, (box) => (isPlain(box) ? -Infinity : -widthOf(box))) ?? [],
  );
  if (boxes.length === 0) return [];
  const [letters, drawn, others] = [new Bands(words), new Bands(shapes), new Bands(boxes.filter(isPlain))];
  const choices = boxes.flatMap((box): Choice[] => {
    // Squares that touch are the cells of a table, or are there to take one letter each.
    if (others.touching(grown(box, 1)).some((other) => !isPlain(box) || !holdsCentre(box, other))) return [];
    const near = letters.touching({
      ...box,
      left: box.left - LABEL_REACH.before,
      right: box.right + LABEL_REACH.after,
    });
    if (near.length === 0 || near.some((word) => holdsCentre(box, word))) return [];
    const inside = drawn
      .touching(box)
      .filter((shape) => holdsCentre(box, shape) && widthOf(shape) < widthOf(box) * 1.6);
    const text = signOf(box, inside);
    return text ? [{ ...box, text, name: "", isBox: true, hidden: false, isPlain: isPlain(box) }] : [];
  });
  // Round and filled shapes are bullets, icons and a chart's points too, unless only some of one size are chosen.
  const fancy = runsOf(
    choices.filter((choice) => !choice.isPlain).sort((one, other) => widthOf(one) - widthOf(other)),
    (choice, _, [first]) => widthOf(choice) - widthOf(first) < 1.5,
  ).filter((alike) => new Set(alike.map(({ text }) => text)).size > 1);
  return [...choices.filter((choice) => choice.isPlain), ...fancy.flat()];
}

function signOf(box: Shape, inside: Shape[]): string | undefined {
  if (isPlain(box)) {
    if (inside.some((shape) => !shape.slanted && isDark(shape))) return undefined;
    return inside.some(({ slanted }) => slanted) ? "☑" : "☐";
  }
  const isMark = (shape: Shape) =>
    shape.slanted && widthOf(shape) < widthOf(box) * 0.8 && (shape.stroked || isDark(shape));
  if (inside.some(isMark)) return "☑";
  return inside.some(isDark) ? undefined : "☐";
}

function isBox(shape: Shape): boolean {
  const side = widthOf(shape);
  const isSquare = side > SIDE.least && side < SIDE.most && Math.abs(side - heightOf(shape)) < 0.5;
  return isSquare && (shape.stroked || isDark(shape));
}

/** The outline of a square with sharp corners. */
function isPlain({ stroked, slanted }: Shape): boolean {
  return stroked && !slanted;
}

function isDark({ fill }: Shape): boolean {
  return Boolean(fill?.slice(0, 3).some((part) => part < PALE));
}
