import { z } from "zod";
import { defineSkill, type Skill, type SkillContext, type SkillResult } from "../agent/skill.ts";
import { problemOf, rethrowIfHalted } from "../core/errors.ts";
import type { SourcePart } from "../core/source.ts";
import { plural, truncate } from "../core/words.ts";
import type { SearchHit } from "../model/models.ts";
import { startOf, tokensOf } from "../model/tokens.ts";
import { withHandles } from "../sources/handles.ts";
import { searchSources } from "../sources/search.ts";
import { SourceText } from "../sources/source-text.ts";
import { inParts, partOf, resultRoom } from "./parts.ts";
import { CITE_BY_MARK, withNotes } from "./sources/prompts.ts";
import { openPage, type Page } from "./web/pages.ts";
import * as say from "./web/prompts.ts";
import { searchWeb } from "./web/search.ts";

const PAGES_WANTED = 4;
const MAX_PAGE_TOKENS = 6000;

// No web and no results are not failed calls: research that finds nothing goes on, marked as having no sources.
const WEB_IS_OFF: SkillResult = { text: say.WEB_IS_OFF, summary: "The web is off for this project" };

const QuerySchema = z.object({ query: z.string().trim().min(1).describe("A few keywords") });

const search = defineSkill({
  id: "web.search",
  description: "Search the web. Gives titles, addresses and snippets; a page must be opened before it can be cited.",
  input: QuerySchema,
  async run({ query }, context) {
    const hits = await hitsFor(query, context);
    if (!Array.isArray(hits)) return hits;
    const list = hits.map(({ title, url, snippet }) => `${title}\n${url}\n${snippet}`).join("\n\n");
    return {
      text: `${say.fenced(list)}\n${say.OPEN_BEFORE_CITING}`,
      summary: `Searched for ${quoted(query)}: ${plural(hits.length, "result")}`,
    };
  },
});

const fetchPage = defineSkill({
  id: "web.fetch",
  description: "Open a web page or PDF, and store it so that it can be cited. A long one comes in parts.",
  input: z.object({ url: z.string().min(1), part: z.int().positive().optional() }),
  async run({ url, part = 1 }, context) {
    if (context.settings.search.backend === "none") return WEB_IS_OFF;
    const page = await openPage(url, context);
    if ("failure" in page) return { text: `${page.failure} ${say.NOT_CITABLE}`, summary: page.failure, failed: true };
    const { address } = page.source;
    const parts = inParts(wholeOf(page), Math.min(resultRoom(context), MAX_PAGE_TOKENS));
    const { text, position } = partOf(parts, part, address);
    return {
      text: `${say.fenced(headed(page, text))}\n${CITE_BY_MARK}\n${position}`.trim(),
      summary: `Opened ${address}${position && `, part ${part} of ${parts.length}`}`,
    };
  },
});

const research = defineSkill({
  id: "web.research",
  description: "Search the web, open the best results, and get their passages on the query. Those pages can be cited.",
  input: QuerySchema,
  async run({ query }, context) {
    const hits = await hitsFor(query, context);
    if (!Array.isArray(hits)) return hits;
    const { pages, failures } = await openBest(hits, context);
    const room = Math.min(resultRoom(context), MAX_PAGE_TOKENS) / pages.length;
    const extracts = await Promise.all(
      pages.map(async (page) => headed(page, await extract(page, query, room, context))),
    );
    const read = pages.length > 0 ? [say.fenced(extracts.join("\n\n---\n\n")), say.PASSAGES_ONLY, CITE_BY_MARK] : [];
    const unread = failures.length > 0 ? `, ${failures.length} could not be` : "";
    return {
      text: [...read, ...failures.map((failure) => `${failure} ${say.NOT_CITABLE}`)].join("\n"),
      summary: `Researched ${quoted(query)}: ${plural(pages.length, "page")} read${unread}`,
    };
  },
});

export const webSkills: Skill[] = [search, fetchPage, research];

/** Tasks whose search service is down or refuses them, so that they do not wait for it a second time. */
const outages = new WeakMap<SkillContext["workspace"], SkillResult>();

/** The hits, or the result that tells why there are none. */
async function hitsFor(query: string, context: SkillContext): Promise<SearchHit[] | SkillResult> {
  const known = context.settings.search.backend === "none" ? WEB_IS_OFF : outages.get(context.workspace);
  if (known) return known;
  try {
    const hits = await searchWeb(query, context);
    return hits.length > 0 ? hits : { text: say.NO_RESULTS, summary: `Searched for ${quoted(query)}: no results` };
  } catch (error) {
    rethrowIfHalted(error, context.signal);
    const { code, problem, fix } = problemOf(error);
    const outage = { text: say.searchIsDown(problem), summary: `Search is not available. ${problem} ${fix}` };
    if (code === "search-unreachable" || code === "search-refused") outages.set(context.workspace, outage);
    return outage;
  }
}

/** Opens the first hits side by side, and further ones in place of those that fail. */
async function openBest(hits: SearchHit[], context: SkillContext) {
  const waiting = [...hits];
  const pages: Page[] = [];
  const failures: string[] = [];
  while (pages.length < PAGES_WANTED && waiting.length > 0) {
    const batch = waiting.splice(0, PAGES_WANTED - pages.length);
    for (const opened of await Promise.all(batch.map(({ url }) => openPage(url, context)))) {
      if ("failure" in opened) failures.push(opened.failure);
      else pages.push(opened);
    }
  }
  return { pages, failures };
}

/** The page's own words, never a summary: all of a short page, and the best passages of a long one. */
async function extract(page: Page, query: string, tokens: number, { sources }: SkillContext) {
  const whole = wholeOf(page);
  if (tokensOf(whole) <= tokens) return whole;
  const passages = await searchSources(sources, query, { address: page.source.address, limit: 8 });
  return `${startOf(passages.length > 0 ? located(passages.map(({ locator, shown }) => ({ locator, text: shown }))) : whole, tokens)} …`;
}

function wholeOf({ source, parts }: Page): string {
  const text = new SourceText(source, parts);
  return located(parts.map((part) => ({ ...part, text: withHandles(text, part) })));
}

function located(parts: SourcePart[]): string {
  return parts.map(({ locator, text }) => (locator ? `[#${locator}]\n${text}` : text)).join("\n\n");
}

function headed({ source, notes }: Page, text: string): string {
  return `Title: ${truncate(source.title, 200)}\nAddress: ${source.address}\n\n${withNotes(notes, text)}`;
}

function quoted(query: string): string {
  return `"${truncate(query, 100)}"`;
}
