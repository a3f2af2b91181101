import { z } from "zod";
import { defineSkill, type Skill, type SkillContext } from "../agent/skill.ts";
import { HandoverError } from "../core/errors.ts";
import type { Source } from "../core/source.ts";
import { plural, truncate } from "../core/words.ts";
import { tokensOf } from "../model/tokens.ts";
import { AbridgedText } from "../sources/abridged-text.ts";
import { addressKey, citationAddress, fragmentOf, isSourceAddress } from "../sources/address.ts";
import { currentSources } from "../sources/attachments/stored.ts";
import { placeAt } from "../sources/places.ts";
import { searchSources } from "../sources/search.ts";
import { SourceText } from "../sources/source-text.ts";
import { inParts, partOf, resultRoom } from "./parts.ts";
import { pagesOf } from "./sources/pages.ts";
import { CITE_BY_MARK, fenced, HOW_TO_USE, NO_SOURCES, NOTHING_FOUND, readOnAt, withNotes } from "./sources/prompts.ts";

const part = z.int().positive().optional().describe("Which part of a long answer, from 1");

const list = defineSkill({
  id: "sources.list",
  description: "List what can be cited: the user's attachments, the pages that were opened and the results of queries.",
  input: z.object({ part }),
  async run({ part = 1 }, context) {
    const sources = currentSources(await context.sources.list());
    const known = new Set(sources.map(({ address }) => address));
    const failures = (await context.sources.failures()).filter(({ address }) => !known.has(address));
    const lines = [
      ...(await Promise.all(sources.map((source) => describe(source, context)))),
      ...failures.map(({ reason }) => `- Not a source: ${reason}`),
    ];
    const summary = `Listed ${plural(sources.length, "source")}`;
    if (lines.length === 0) return { text: NO_SOURCES, summary };
    const { text, position } = partOf(inParts(lines.join("\n"), resultRoom(context)), part, "The list");
    return { text: [fenced(text), position, HOW_TO_USE].filter(Boolean).join("\n"), summary };
  },
});

const search = defineSkill({
  id: "sources.search",
  description:
    "Find the passages of the attachments and stored pages that match some words, each with the address that cites it.",
  input: z.object({
    query: z.string().trim().min(1).describe("Words that the passage would hold"),
    address: z.string().optional().describe("Search only this source"),
  }),
  async run({ query, address }, context) {
    const only = address ? (await sourceAt(address, context)).address : undefined;
    const passages = await searchSources(context.sources, query, { address: only });
    const summary = `Searched the sources for "${truncate(query, 60)}": ${plural(passages.length, "passage")}`;
    if (passages.length === 0) return { text: NOTHING_FOUND, summary };
    let left = resultRoom(context);
    const fitting = passages
      .map(({ source, locator, shown }) => `[Cite as ${citationAddress(source, locator)}]\n${shown}`)
      .filter((text, index) => {
        left -= tokensOf(text);
        return index === 0 || left >= 0;
      });
    const more = passages.length - fitting.length;
    const rest = more > 0 ? ` ${more} weaker matches did not fit.` : "";
    return { text: `${fenced(fitting.join("\n\n"))}\n${CITE_BY_MARK}${rest}`, summary };
  },
});

const read = defineSkill({
  id: "sources.read",
  description:
    "Read a source, or some of it: attachment:report.pdf, attachment:report.pdf#page=12-14, attachment:sales.xlsx#Q3!A1:D40.",
  input: z.object({ address: z.string().trim().min(1), part }),
  async run({ address, part = 1 }, context) {
    const source = await sourceAt(address, context);
    const whole = (await context.sources.text(source)) ?? new SourceText(source, []);
    const unopened = whole instanceof AbridgedText ? await whole.openAt(address) : undefined;
    const pages = pagesOf(placeNamed(whole, address), resultRoom(context));
    const { text, position } = partOf(pages, part, address);
    const readOn = unopened && part === pages.length && readOnAt(citationAddress(source, unopened));
    const notes = part === 1 ? await context.sources.notes(source) : [];
    return {
      text: [fenced(withNotes(notes, text)), CITE_BY_MARK, position, readOn].filter(Boolean).join("\n"),
      summary: `Read ${address}${position && `, part ${part}`}`,
    };
  },
});

export const sourceSkills: Skill[] = [list, search, read];

async function describe(source: Source, { sources }: SkillContext): Promise<string> {
  const locators = source.address.startsWith("attachment:")
    ? ((await sources.parts(source)) ?? []).map(({ locator }) => locator)
    : [];
  const extent = locators[0]
    ? `, ${[...new Set([locators[0], locators.at(-1)])].map((end) => `#${end}`).join(" to ")}`
    : "";
  const notes = (await sources.notes(source)).map((note) => `\n  ${note}`).join("");
  return `- ${citationAddress(source)}: ${truncate(source.title, 120)} (${plural(source.characters, "character")}${extent})${notes}`;
}

/** Models often give an attachment's bare name. */
async function sourceAt(address: string, context: SkillContext): Promise<Source> {
  const key = addressKey(isSourceAddress(address) ? address : `attachment:${address}`);
  const sources = currentSources(await context.sources.list());
  const source = sources.findLast((known) =>
    [known.address, ...known.aliases].some((name) => addressKey(name) === key),
  );
  if (source) return source;
  const attached = sources.map((known) => known.address).filter((known) => known.startsWith("attachment:"));
  throw new HandoverError({
    code: "no-such-source",
    kind: "not-found",
    problem: `${address} is not among this project's sources.`,
    fix:
      attached.length > 0
        ? `Use one of ${attached.join(", ")}, or list the sources.`
        : "List the sources to see what there is.",
  });
}

function placeNamed(whole: SourceText, address: string): SourceText {
  const place = placeAt(whole, address);
  if (place) return place;
  const { source, parts } = whole;
  throw new HandoverError({
    code: "no-such-part",
    kind: "not-found",
    problem: `${source.address} has no text at #${fragmentOf(address)}.`,
    fix: `Its text runs from #${parts[0]?.locator} to #${parts.at(-1)?.locator}.`,
  });
}
