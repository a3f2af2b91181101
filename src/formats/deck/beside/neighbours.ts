import { area } from "../../../core/geometry.ts";
import { sum } from "../../../core/sum.ts";
import type { Package } from "../../ooxml/package.ts";
import { masterOf, type Sheet, sheetOf } from "../../pptx/sheet.ts";
import { bodiesOf, contentLayout } from "../design/choose-layouts.ts";
import { type Survey, survey } from "../design/survey.ts";

/** The parts of a deck's slides in their order, and how many of them come before the new ones. */
export type Gap = { slides: string[]; index: number };

const MOST_NEIGHBOURS = 5;
/** The share of the roomiest body that a neighbour's layout must have, for new slides to take it too. */
const LEAST_ROOM = 0.75;

/** A survey of the design around a gap: that of one master, with its slides from the nearest to the farthest. */
export function surveyAround(deck: Package, { slides: parts, index }: Gap): Survey {
  const slides = parts.map((part) => sheetOf(deck, part));
  const [cover, ...others] = slides;
  // A new slide continues the one before it. A cover often has a master to itself, and so comes last.
  const distanceOf = (slide: Sheet) => Math.abs(slides.indexOf(slide) + 0.6 - index);
  const byDistance = others.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  const [nearest] = byDistance;
  if (!cover || !nearest) return survey(deck, slides);
  const kin = byDistance.filter((slide) => masterOf(slide).part === masterOf(nearest).part);
  const whole = survey(deck, [cover, ...kin]);
  const inner = whole.inner.toSorted((a, b) => rankOf(a, kin) - rankOf(b, kin)).slice(0, MOST_NEIGHBOURS);
  const roomOn = (layout: Sheet | undefined) => sum((layout ? bodiesOf(layout) : []).map(({ box }) => area(box)));
  const used = inner
    .flatMap(({ parent }) => (parent && contentLayout([parent], [])) ?? [])
    .find((layout) => roomOn(layout) >= roomOn(whole.own.content) * LEAST_ROOM);
  return { ...whole, inner, own: { ...whole.own, content: used ?? whole.own.content } };
}

function rankOf(slide: Sheet, ranked: Sheet[]): number {
  return ranked.includes(slide) ? ranked.indexOf(slide) : ranked.length;
}
