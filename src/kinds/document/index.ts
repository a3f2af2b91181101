import type { DocumentContract } from "../../core/contract.ts";
import { hashesOf, runChecks } from "../../evidence/check.ts";
import type { Kind } from "../kind.ts";
import { exists, frontMatter, headings, length, terms } from "./checks/content.ts";
import { placeholders, thinkingTags } from "./checks/leftovers.ts";
import { subjectOf } from "./checks/subject.ts";

export const documentKind: Kind<DocumentContract> = {
  id: "document",
  skills: [],
  planning: 'A document is one Markdown file: { "kind": "document", "path": "post.md" }.',
  skillsNeeded: () => ["files.read", "files.write", "files.edit"],
  guidance: ({ path }) => `Write the document to ${path} in Markdown.`,
  async check({ contract, files, workspace }) {
    const { path } = contract;
    const subject = subjectOf(contract, path, files.has(path) ? await workspace.readText(path) : null);
    const checks = [exists, length, headings, frontMatter, terms, placeholders, thinkingTags];
    return runChecks(checks, subject, { target: path, files: hashesOf(files, [path]) });
  },
};
