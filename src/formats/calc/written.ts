import type { Reference } from "./references.ts";

/** A part of a formula, as the engine is given it. */
export type Written = {
  text: string;
  /** Set where it is a plain reference. */
  range?: Reference;
  /** It has more than one value: a range, or an array. */
  isMany?: boolean;
  isText?: boolean;
};
