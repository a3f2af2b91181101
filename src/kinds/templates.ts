import type { Contract } from "../core/contract.ts";
import { slotOfTemplate, type TemplateSlot } from "../core/house-style.ts";
import { fileNameOf } from "../core/paths.ts";
import type { Templates } from "./delivering.ts";
import { kindOf, kinds } from "./index.ts";

type Chosen = Partial<Record<TemplateSlot, string>>;

/** What the kind that takes this file or theme can do with it. */
export function templatesFor(name: string): Templates {
  return templatesIn(slotOfTemplate(name));
}

export function templatesIn(slot: TemplateSlot): Templates {
  const taker = kinds.find(({ templates }) => templates?.slot === slot)?.templates;
  if (!taker) throw new Error(`No kind takes a ${slot}.`);
  return taker;
}

/** The contract of work for which the user chose a template. Any other stays as it is. */
export function underTemplates(contract: Contract, chosen: Chosen): Contract {
  const { templates, underTemplate } = kindOf(contract);
  return (templates && chosen[templates.slot] && underTemplate?.(contract)) || contract;
}

/** Names each of the user's templates that none of these contracts is for. */
export function unusedTemplateNotes(chosen: Chosen, contracts: Contract[]): string[] {
  return kinds.flatMap((kind) => {
    const template = kind.templates && chosen[kind.templates.slot];
    if (!template || contracts.some((contract) => kindOf(contract) === kind)) return [];
    return `The template ${fileNameOf(template)} is not used: it is for ${kind.templates?.suits}, and the project makes none.`;
  });
}
