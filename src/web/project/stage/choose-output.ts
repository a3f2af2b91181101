import type { Output } from "../../../core/output.ts";
import { isInside } from "../../../core/paths.ts";
import type { Deliverable, Project } from "../../../core/project.ts";
import { kindOf } from "../../kinds/index.ts";
import { isApp } from "../../ui/kinds.ts";

const depthOf = ({ path }: Output) => (path === "." ? 0 : path.split("/").length);

/** What the page opens on: an output with a preview, the app nearest the root, the latest task's work, the first. */
export function chooseOutput({
  outputs,
  tasks,
  deliverables,
}: Pick<Project, "outputs" | "tasks" | "deliverables">): Output | undefined {
  const writers = tasks
    .filter(({ endedAt }) => endedAt)
    .toSorted((one, other) => String(other.endedAt).localeCompare(String(one.endedAt)));
  const written =
    writers.map(({ files }) => outputs.filter(({ path }) => files.includes(path))).find(({ length }) => length) ?? [];
  const promised = deliverables.flatMap(({ targets }) => targets);
  return (
    outputs.find(({ previewUrl }) => previewUrl) ??
    outputs.filter(isApp).toSorted((one, other) => depthOf(one) - depthOf(other))[0] ??
    written.find(({ path }) => promised.includes(path)) ??
    written[0] ??
    outputs[0]
  );
}

export function outputOf({ targets, contract }: Deliverable, outputs: Output[]): Output | undefined {
  const named = targets.flatMap((target) => outputs.filter(({ path }) => path === target || isInside(target, path)));
  return named[0] ?? kindOf(contract).mainOutput?.(outputs);
}
