import type { Ask, EditedAsks } from "../../../core/ask.ts";

/** An ask under review. One that the user added has an id of the page's own, which no planned ask has. */
export type AskDraft = Pick<Ask, "id" | "text">;

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

export function withNewAsk(drafts: AskDraft[]): AskDraft[] {
  let number = drafts.length + 1;
  while (drafts.some(({ id }) => id === `new.${number}`)) number += 1;
  return [...drafts, { id: `new.${number}`, text: "" }];
}

export function isReworded(draft: AskDraft, planned: Ask): boolean {
  return tidy(draft.text) !== tidy(planned.text);
}

/** The asks as they would stand if work started now. A model judges whatever the user has worded. */
export function asksAfter(drafts: AskDraft[], planned: Ask[], revision: number): Ask[] {
  return drafts.flatMap((draft) => {
    const before = planned.find(({ id }) => id === draft.id);
    if (before && !isReworded(draft, before)) return before;
    const text = tidy(draft.text);
    const fresh: Ask = {
      ...draft,
      text,
      quote: null,
      state: "pending",
      basis: "opinion",
      revision,
      checks: [],
      evidence: [],
    };
    return text ? fresh : [];
  });
}

/** What Start sends. Nothing, if the asks are as they were planned. */
export function editsOf(asks: Ask[], planned: Ask[]): EditedAsks | undefined {
  if (asks.length === planned.length && asks.every((ask) => planned.includes(ask))) return undefined;
  return asks.map(({ id, text }) => (planned.some((each) => each.id === id) ? { id, text } : { text }));
}
