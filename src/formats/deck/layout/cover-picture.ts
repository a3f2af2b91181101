import { area, type Box, bottom, coveredBy, inset, intersection, right, union } from "../../../core/geometry.ts";
import type { PreparedPicture } from "../../pictures/prepare.ts";
import { shapeFill } from "../../pptx/paint.ts";
import { decorationsOf, pageOf, type Sheet } from "../../pptx/sheet.ts";
import { canvasOf, type Layer } from "../artwork/canvas.ts";
import { artworkIn, hasArtwork } from "../artwork/quiet.ts";
import { pictureSlotOf } from "../design/choose-layouts.ts";
import { edgesTouched, isLogo } from "../design/ornaments.ts";
import { panelOf } from "../design/rooms.ts";

/** Where a cover's picture goes, and the part of the page that is left to its text. */
export type CoverPlan = { frame: Box; textRoom: Box };

/** Shares of the page: of its width, its height and its area. */
const SIDE_WIDTH = 0.42;
const LEAST_TEXT_WIDTH = 0.34;
const GAP = 0.03;
const LEAST_FRAME = 0.1;

/** The places for a picture on a cover whose text takes up `text`, best first. None is under the text or over a logo. */
export function coverPlansFor(layout: Sheet, text: Box, picture: PreparedPicture): CoverPlan[] {
  const page = pageOf(layout.deck);
  const slot = pictureSlotOf(layout);
  const beside = [...zonesAround(layout, text), ...zonesBeside(page, text)];
  const inSlot = (box: Box) =>
    coveredBy(text, box) < 0.02
      ? [{ frame: box, textRoom: page }]
      : beside.map(({ frame, textRoom }) => ({ frame: intersection(frame, box), textRoom }));
  const worth = ({ frame, textRoom }: CoverPlan) => {
    const shape = frame.width / frame.height / (picture.width / picture.height);
    // Designs hang their rules and marks on where the text starts.
    const keepsStart = textRoom.x <= text.x ? 1 : 0.7;
    return area(frame) * Math.min(shape, 1 / shape) * coveredBy(text, textRoom) ** 0.5 * keepsStart;
  };
  const cleared = (plans: CoverPlan[], layers: Layer[], least: number) =>
    plans
      .flatMap(({ frame: zone, textRoom }) => {
        const frame = clearOfEmblems(layout, zone, layers);
        return frame && area(frame) >= area(page) * least ? { frame, textRoom } : [];
      })
      .sort((a, b) => worth(b) - worth(a));
  return [
    ...cleared(slot ? inSlot(slot.box) : [], [], LEAST_FRAME / 2),
    ...cleared(beside, ["picture"], LEAST_FRAME),
    // Where a picture leaves no quiet room, it is a backdrop rather than a logo.
    ...cleared(beside, [], LEAST_FRAME),
  ];
}

/** The four sides of the text as it stands. A band or panel that holds the text is not cut into. */
function zonesAround(layout: Sheet, text: Box): CoverPlan[] {
  const page = pageOf(layout.deck);
  const holders = [...decorationsOf(layout), ...layout.shapes]
    .filter((shape) => shapeFill(shape) !== "none" && area(shape.box) < area(page) * 0.6)
    .map(({ box }) => box)
    .concat(panelOf(layout)?.box ?? [])
    .filter((box) => coveredBy(text, box) > 0.25);
  const padded = inset(text, -page.height * GAP * 2);
  const held = holders.length > 0 ? union([...holders, text]) : padded;
  const isHeldAt = (edge: (box: Box) => number) => holders.some((box) => Math.abs(edge(box) - edge(held)) < 4);
  const [top, end] = [isHeldAt(({ y }) => y) ? held.y : padded.y, bottom(isHeldAt(bottom) ? held : padded)];
  return [
    { ...page, x: right(held), width: page.width - right(held) },
    { ...page, width: held.x },
    { ...page, height: top },
    { ...page, y: end, height: page.height - end },
  ].map((frame) => ({ frame, textRoom: page }));
}

/** One side of the page, for which the text gives way. */
function zonesBeside(page: Box, text: Box): CoverPlan[] {
  const width = page.width * SIDE_WIDTH;
  const rest = page.width - width - page.height * GAP * 2;
  return [
    { frame: { ...page, x: page.width - width, width }, textRoom: { ...page, width: rest } },
    { frame: { ...page, width }, textRoom: { ...page, x: page.width - rest, width: rest } },
  ].filter(({ textRoom }) => intersection(text, textRoom).width >= page.width * LEAST_TEXT_WIDTH);
}

/** Plain shapes may be covered. A picture that stops short of an edge for a logo's sake keeps a margin on all sides. */
function clearOfEmblems(layout: Sheet, zone: Box, layers: Layer[]): Box | undefined {
  if (zone.width <= 0 || zone.height <= 0) return undefined;
  const page = pageOf(layout.deck);
  const { grid } = canvasOf(layout);
  const logos = decorationsOf(layout).filter(
    (shape) =>
      isLogo(shape) &&
      coveredBy(shape.box, zone) > 0 &&
      hasArtwork(layout, inset(shape.box, -page.height * GAP), ["emblem", "picture", "fixed"]),
  );
  const cells = [...artworkIn(layout, zone, layers), ...logos.flatMap(({ box }) => grid.cellsIn(box))];
  if (cells.length === 0) return zone;
  const isShapely = ({ width, height }: Box) => width < height * 3.2 && height < width * 2;
  const within = edgesTouched(zone, page) > 1 ? intersection(zone, inset(page, page.height * GAP * 2)) : zone;
  return grid.bestFreeBox(within, grid.near(cells, page.height * GAP), (box) => (isShapely(box) ? area(box) : 0));
}
