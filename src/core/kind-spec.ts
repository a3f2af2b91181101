import type { Contract } from "./contract.ts";
import type { Size } from "./size.ts";

/** What a kind's contracts mean. The page loads it too, so it needs neither Node nor zod. */
export interface KindSpec<Of extends Contract = Contract> {
  id: Of["kind"];
  /** What is promised, then one line a clause. Whatever is not text is left out. */
  inWords(contract: Of): (string | 0 | false | undefined)[];
  size?(contract: Of): Size | undefined;
  /** Which deliverable is meant, where `path` does not say. A contract that names none may mean any of its kind. */
  identity?(contract: Of): string | undefined;
  /** The contract with its defaults written out and its waivers turned round, so that a clause left out asks for less. */
  demands?(contract: Of): object;
  /** It promises whatever its task wrote, and takes each leaf that no other kind does. One kind has this. */
  catchAll?: true;
  /** Its work runs, and so may be granted hosts and secrets. */
  runs?: true;
}
