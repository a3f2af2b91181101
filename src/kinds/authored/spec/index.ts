import type { KindSpec } from "../../../core/kind-spec.ts";
import type { AuthoredContract } from "./contract.ts";

export const authoredSpec: KindSpec<AuthoredContract> = {
  id: "authored",
  inWords: ({ what, id }) => [`A new ${what ?? "library item"}${id ? ` “${id}”` : ""} that loads`],
  identity: ({ id }) => id,
};
