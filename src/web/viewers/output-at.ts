import type { Output, OutputKind } from "../../core/output.ts";
import { extensionOf, fileNameOf } from "../../core/paths.ts";
import type { Project } from "../../core/project.ts";
import { standingOf } from "../../core/standing.ts";
import { fileUrl } from "../client/addresses.ts";

const PICTURES = ["png", "jpg", "jpeg", "gif", "webp", "svg", "ico", "avif"];

/** The output at a path. A file within an app's folder is no output of its own, so it is described as one. */
export function outputAt(project: Project, path: string, size = 0): Output {
  const extension = extensionOf(path);
  const kind: OutputKind = extension === "md" ? "markdown" : PICTURES.includes(extension) ? "image" : "code";
  const inner = {
    id: "",
    kind,
    name: fileNameOf(path),
    path,
    url: fileUrl(project, path),
    size,
    mediaType: "",
    previewUrl: null,
    draft: standingOf(project).isDraft(path),
  };
  return project.outputs.find((output) => output.path === (path || ".")) ?? inner;
}
