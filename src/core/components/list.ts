import type { Component } from "./component.ts";
import { process } from "./process.ts";

/** The parser, the writers' guide and the gallery all go by this list. */
export const COMPONENTS: readonly Component[] = [process];

export function componentNamed(name: string | null | undefined): Component | undefined {
  return COMPONENTS.find((component) => component.name === name?.toLowerCase());
}
