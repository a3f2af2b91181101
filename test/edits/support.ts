import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { asksIn, met } from "../support/asks.ts";
import { testSettings } from "../support/contexts.ts";
import { calls, says } from "../support/model-server.ts";
import { studioWithSettings } from "../support/studio.ts";
import { paragraph, wordOf } from "../support/word.ts";

export const CLAUSES = [
  "Acme Ltd supplies the Goods to the Buyer.",
  "The Buyer pays within 30 days, or owes interest at 2% a month.",
  "Liability is unlimited.",
];

export const contractOf = (clauses = CLAUSES) => wordOf(clauses.map((text) => paragraph(text)).join(""));

export const BRIEF = "Give the Buyer 45 days to pay.";

export const replaces = (find, replace, path = "contract.docx") => calls("office_replace", { path, find, replace });

export const changes = (...batch) => calls("office_change", { changes: batch });

export const replacing = (find, words, more = {}) => ({ operation: { op: "replace", find, with: words }, ...more });

/** Finds every ask met by the first change. */
export function approves(request) {
  const evidence = /^c\d+ for .*/m.exec(request.last)?.[0] ?? "";
  const asks = Object.values(asksIn(request)).map((id) => ({ id, ...met(evidence) }));
  return says({ asks, verdict: "pass", summary: "It does what was asked." });
}

/** A studio whose agents take these turns, and then say that they are done. `answers` go by the name of a question. */
export function editingStudio(turns, answers = {}, settings = {}) {
  const left = [...turns];
  const usual = { asks: says({ asks: [] }), within_asks: says({ beyond: [] }), reading: approves };
  return studioWithSettings(settings, (request) => {
    const turn =
      request.toolNames.length > 0 ? (left.shift() ?? says("Done.")) : { ...usual, ...answers }[request.name];
    return typeof turn === "function" ? turn(request) : turn;
  });
}

export async function edit(studio, { name = "contract.docx", bytes = contractOf(), ...request } = {}) {
  return studio.run({ brief: BRIEF, edit: await studio.upload(name, bytes), ...request });
}

export const fileOf = async (studio, { id, revision }, path) =>
  readFile((await studio.files.locate(id, path, revision)).location);

export const onDisk = (studio, { id }, path) => join(studio.files.workingCopy(id), path);

export const checkOf = ({ checks }, id) => checks.find((check) => check.id === id);

export const partOf = (bytes, part = "word/document.xml") => strFromU8(unzipSync(bytes)[part]);

export const withPart = (bytes, part, text) => zipSync({ ...unzipSync(bytes), [part]: strToU8(text) });

/** What the tools told the agents, in order. */
export const toolResults = async (studio, { id }) =>
  (await studio.events.list(id)).filter(({ kind }) => kind === "tool").map(({ detail }) => detail);

export const verify = ({ root }) => verifyHandOver(root, { settings: testSettings(), approve: async () => false });
