import { outputKindOf } from "../../core/output-kind.ts";
import type { Auditing } from "../auditing.ts";

export const auditing: Auditing = {
  async markdownBehind(path, { files }) {
    const source = files.file(path)?.builtFrom?.[0]?.path ?? path;
    return outputKindOf(source) === "markdown" ? source : null;
  },
};
