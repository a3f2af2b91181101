import { calls, says, startModel, together } from "./model-server.ts";

export const POST = "# Small teams\n\nSmall teams ship often because each change is easy to read.\n";

/** A request for one task that must leave post.md, with these further clauses in its contract. */
export function postRequest(clauses = {}) {
  const contract = { kind: "document", path: "post.md", maxRepairs: 0, ...clauses };
  const step = { key: "draft", title: "Draft", instruction: "Write post.md.", role: "writer", tier: "cheap", contract };
  const generator = { id: "post", name: "Post", steps: [{ ...step, skills: ["files.write"], dependsOn: [] }] };
  return { brief: "A post on small teams.", generator };
}

/** A model that, on any task, writes these files and says that it has finished. */
export function writerOf(files = { "post.md": POST }) {
  const writes = Object.entries(files).map(([path, content]) => calls("files_write", { path, content }));
  return startModel(({ turn }) => (turn === 0 ? together(...writes) : says("Written.")));
}
