import { actions } from "./actions.ts";
import type { Component } from "./component.ts";
import { figures } from "./figures.ts";
import { fromTo } from "./from-to.ts";
import { funnel } from "./funnel.ts";
import { process } from "./process.ts";
import { pyramid } from "./pyramid.ts";
import { summary } from "./summary.ts";
import { takeaway } from "./takeaway.ts";

/** The parser, the writers' guide and the gallery all go by this list. */
export const COMPONENTS: readonly Component[] = [summary, figures, takeaway, process, funnel, pyramid, fromTo, actions];

export function componentNamed(name: string | null | undefined): Component | undefined {
  return COMPONENTS.find((component) => component.name === name?.toLowerCase());
}
