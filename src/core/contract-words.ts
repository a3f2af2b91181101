import type { DeckContract } from "../kinds/deck/spec/contract.ts";
import type { DocumentContract } from "../kinds/document/spec/contract.ts";
import type { Contract } from "./contract.ts";
import { formatNumber, listOf, plural } from "./words.ts";

type Bounds = { min?: number; max?: number };

function rangeInWords({ min, max }: Bounds = {}, unit: string): string | null {
  if (min !== undefined && min === max) return `exactly ${formatNumber(min)} ${unit}`;
  if (min !== undefined && max !== undefined) return `${formatNumber(min)} to ${formatNumber(max)} ${unit}`;
  if (min !== undefined) return `at least ${formatNumber(min)} ${unit}`;
  return max === undefined ? null : `at most ${formatNumber(max)} ${unit}`;
}

const quoted = (phrases: string[]) => listOf(phrases.map((phrase) => `“${phrase}”`));

function documentClauses({ path, length, headings, frontmatter, sources, terms, exports }: DocumentContract) {
  const size = rangeInWords(length, length?.unit ?? "words");
  return [
    `A document at ${path}`,
    size && `Has ${size}`,
    Array.isArray(headings)
      ? headings.length > 0 && `Has the headings ${quoted(headings)}`
      : headings && `Has at least ${plural(headings.min, "heading")}`,
    frontmatter?.length && `Its front matter has ${listOf(frontmatter)}`,
    sources && `Cites at least ${plural(sources.min, "source")}${sources.whenFound ? ", or all that are found" : ""}`,
    terms?.length && `Mentions ${quoted(terms)}`,
    exports?.length && `Comes as ${listOf(exports.map((format) => format.toUpperCase()))} too`,
  ];
}

function deckClauses({ path, slides, terms, visionReview }: DeckContract) {
  const size = rangeInWords(slides, "slides");
  return [
    path ? `A slide deck at ${path}` : "A slide deck",
    size && `Has ${size}`,
    terms?.length && `Mentions ${quoted(terms)}`,
    visionReview === false ? "The vision review is waived" : "Passes a vision model's review",
  ];
}

function clausesOf(contract: Contract) {
  switch (contract.kind) {
    case "document":
      return documentClauses(contract);
    case "deck":
      return deckClauses(contract);
    case "app":
      return [
        "An app that builds, passes its tests and opens in a browser",
        contract.entry && `Its build makes ${contract.entry}`,
        ...(contract.scenarios === "auto"
          ? ["Passes scenarios written from the brief"]
          : (contract.scenarios ?? []).map(({ name }) => `Passes the scenario “${name}”`)),
      ];
    case "authored":
      return [`A new ${contract.what ?? "library item"}${contract.id ? ` “${contract.id}”` : ""} that loads`];
    case "files":
      return [`A ${contract.outputKind ? `${contract.outputKind} ` : ""}file that is not empty`];
  }
}

/** What is promised, then one line a clause. */
export function contractInWords(contract: Contract): string[] {
  return clausesOf(contract).filter((line): line is string => typeof line === "string" && line !== "");
}
