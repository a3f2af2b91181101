import { useUnsent } from "../ui/use-unsent.ts";
import type { Design } from "./design-picker.tsx";
import type { Options } from "./run-switches.tsx";

export type Inputs = Record<string, unknown>;

/** A new project as far as it has been filled in. `forms` holds the inputs of each generator that was tried. */
export type Order = {
  brief: string;
  generatorId?: string;
  forms: Record<string, Inputs>;
  options: Options;
  design: Design | null;
  wordTemplate?: Design | null;
  /** An id, or null for none. Left out, it is the default brand. */
  brand?: string | null;
  /** The name of the attachment that is to be changed. It is empty until one is chosen. */
  edit?: string;
};

export const ORDER_KEY = "new-project";

const BLANK: Order = { brief: "", forms: {}, options: {}, design: null };

export function useOrder() {
  const [order, set, forget] = useUnsent(ORDER_KEY, BLANK);
  return { order, change: (fields: Partial<Order>) => set((before) => ({ ...before, ...fields })), forget };
}

/** What was typed is never lost to words that come from elsewhere. */
export const withWords = (brief: string, words: string) =>
  brief.includes(words) ? brief : `${brief}\n\n${words}`.trim();
