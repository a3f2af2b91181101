import type { KindSpec } from "../../../core/kind-spec.ts";
import type { EditContract } from "./contract.ts";

export const editSpec: KindSpec<EditContract> = {
  id: "edit",
  inWords: ({ path = "The user's file", figures, wholeFile }) => [
    `${path}, with the changes that were asked for and no other`,
    figures !== "cited" && "Every new figure has an origin",
    wholeFile && "Is judged on the whole file",
  ],
  demands: ({ figures = "traced", wholeFile, ...contract }) => ({
    ...contract,
    ...(figures === "traced" && { figures }),
  }),
};
