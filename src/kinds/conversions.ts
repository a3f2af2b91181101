import { delivering as deck } from "./deck/delivering.ts";
import type { Conversion } from "./delivering.ts";
import { delivering as document } from "./document/delivering.ts";

/** Kinds that convert are named here too, so that `handover convert` need not load every kind whole. */
export const conversions: Conversion[] = [document, deck].flatMap((kind) => kind.conversions ?? []);
