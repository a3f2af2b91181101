import { createContext } from "react";
import type { ListedChange } from "../../../core/choice.ts";

export const SIDES = { before: "Before", changes: "Changes", after: "After" };
export type Side = keyof typeof SIDES;

export type Review = {
  side: Side;
  byId: ReadonlyMap<string, ListedChange>;
  /** As the user's choice stands, applied or not. */
  dropped: ReadonlySet<string>;
};

/** What the views of all formats share. Which change is current is not here, so that a step draws none of them again. */
export const ReviewContext = createContext<Review>({ side: "changes", byId: new Map(), dropped: new Set() });
