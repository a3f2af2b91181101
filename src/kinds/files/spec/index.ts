import type { KindSpec } from "../../../core/kind-spec.ts";
import type { FilesContract } from "./contract.ts";

export const filesSpec: KindSpec<FilesContract> = {
  id: "files",
  inWords: ({ outputKind }) => [`A ${outputKind ? `${outputKind} ` : ""}file that is not empty`],
  catchAll: true,
};
