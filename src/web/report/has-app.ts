import type { Project } from "../../core/project.ts";

export function hasApp({ contracts, outputs }: Project): boolean {
  return contracts.some(({ kind }) => kind === "app") || outputs.some(({ kind }) => kind.endsWith("-app"));
}
