import { actions } from "./actions.ts";
import type { Component } from "./component.ts";
import { diagram } from "./diagram.ts";
import { figures } from "./figures.ts";
import { fromTo } from "./from-to.ts";
import { funnel } from "./funnel.ts";
import { matrix } from "./matrix.ts";
import { options } from "./options.ts";
import { process } from "./process.ts";
import { pyramid } from "./pyramid.ts";
import { roadmap } from "./roadmap.ts";
import { summary } from "./summary.ts";
import { takeaway } from "./takeaway.ts";
import { timeline } from "./timeline.ts";
import { tree } from "./tree.ts";

/** The parser, the writers' guide and the gallery all go by this list. */
export const COMPONENTS: readonly Component[] = [
  summary,
  figures,
  takeaway,
  process,
  funnel,
  pyramid,
  fromTo,
  actions,
  timeline,
  roadmap,
  matrix,
  options,
  tree,
  diagram,
];

export function componentNamed(name: string | null | undefined): Component | undefined {
  return COMPONENTS.find((component) => component.name === name?.toLowerCase());
}
