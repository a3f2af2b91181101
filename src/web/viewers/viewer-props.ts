import type { Finding } from "../../core/check.ts";
import type { Output } from "../../core/output.ts";
import type { Project } from "../../core/project.ts";

export type ViewerProps = {
  project: Project;
  output: Output;
  /** Where to open: a finding's line or slide. */
  at?: Finding["at"];
};
