import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import { appKind } from "./app/index.ts";
import { authoredKind } from "./authored/index.ts";
import { deckKind } from "./deck/index.ts";
import { documentKind } from "./document/index.ts";
import { filesKind } from "./files/index.ts";
import type { Kind } from "./kind.ts";

export const kinds: readonly Kind[] = [documentKind, deckKind, appKind, authoredKind, filesKind];

export function kindOf({ kind }: Pick<Contract, "kind">): Kind {
  const found = kinds.find(({ id }) => id === kind);
  if (found) return found;
  throw new HandoverError({ code: "unknown-kind", problem: `There is no kind "${kind}".`, fix: "Upgrade Handover." });
}
