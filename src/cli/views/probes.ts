import type { Probe } from "../../core/settings-view.ts";
import { bold, dim, indented, MARK } from "./style.ts";

/** `required` is false for what only some checks need. */
export type NamedProbe = { name: string; required: boolean } & Probe;

export function probeLines(probes: NamedProbe[]): string[] {
  return probes.flatMap((probe) =>
    probe.available
      ? [`${MARK.good} ${bold(probe.name)}  ${dim(probe.detail)}`]
      : [
          `${probe.required ? MARK.bad : MARK.warning} ${bold(probe.name)}  ${probe.problem}`,
          ...indented(`${dim("fix:")} ${probe.fix}`, 2),
        ],
  );
}
