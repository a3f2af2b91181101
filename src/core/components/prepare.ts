import { iconPaths } from "../drawing/icons.ts";
import { sum } from "../sum.ts";
import { plural } from "../words.ts";
import {
  badComponent,
  blockOf,
  type Component,
  type Content,
  type Draw,
  type Entry,
  type LoadedIcon,
  rangeOf,
} from "./component.ts";
import { componentNamed } from "./list.ts";

/** Throws unless the content suits the component. */
export async function prepare(content: Content): Promise<Draw> {
  const component = componentNamed(content.name);
  if (!component) throw new Error(`There is no component called ${content.name}.`);
  refuseWrongCount(component, content);
  return component.prepare({ ...content, entries: await withIcons(content.entries) });
}

export function refuseWrongCount(component: Component, content: Content): void {
  const { holds } = component;
  const countOf = (entries: Entry[]): number =>
    entries.length + (holds.isNested ? sum(entries.map((entry) => countOf(entry.entries))) : 0);
  const count = holds.in === "list" ? countOf(content.entries) : content.rows.length - 1;
  if (count < 1) throw badComponent(component, `has no ${holds.in}`, `Write it so:\n${blockOf(component)}`);
  const has = `has ${plural(count, holds.noun)}; it shows ${rangeOf(holds)}`;
  if (count < holds.least) throw badComponent(component, has, "Add to it, or say it in a sentence.");
  if (count > holds.most) throw badComponent(component, has, `Cut or merge ${count - holds.most} of them.`);
}

function withIcons(entries: Entry[]): Promise<Entry<LoadedIcon>[]> {
  return Promise.all(
    entries.map(async ({ icon, ...entry }) => ({
      ...entry,
      icon: icon === undefined ? undefined : { name: icon, paths: await iconPaths(icon) },
      entries: await withIcons(entry.entries),
    })),
  );
}
