import { stringify } from "yaml";
import { decodeFiles } from "../../src/library/item-files.ts";

export const filesOf = (texts) => decodeFiles(Object.entries(texts).map(([path, content]) => ({ path, content })));

export function generatorText(id = "note", step = {}) {
  const draft = { key: "draft", title: "Draft", instruction: "Write it.", role: "writer", tier: "cheap", skills: [] };
  return stringify({ id, name: "Note", steps: [{ ...draft, ...step }] });
}

export const agentText = (more = {}) =>
  stringify({ id: "house-writer", name: "House writer", role: "writer", instructions: "Never say synergy.", ...more });

export const skillText = (name = "minutes") =>
  `---\nname: ${name}\ndescription: How we write up a meeting.\n---\n\nOpen with the decisions.\n`;
