import { identityOf, pageOf, pagesLinkedFrom, shapeOf } from "./links.ts";
import { DESKTOP, PHONE } from "./view.ts";
import { type Address, type BrowserTools, ownOrigins, type Visit, visit } from "./visit.ts";

export const MAX_PAGES = 20;

export type Crawl = {
  visits: Visit[];
  /** Linked pages that were past the limit. */
  unopened: string[];
};

/** Opens each page at both sizes, nearest links first. Where the limit bites, pages of a new shape go before lookalikes. */
export async function crawl(start: string, tools: BrowserTools, maxPages = MAX_PAGES): Promise<Crawl> {
  const visits: Visit[] = [];
  const known = new Set([identityOf(start)]);
  const shapes = new Set<string>();
  let waiting: Address[] = [{ url: start }];

  for (let opened = 0; waiting.length > 0 && opened < maxPages; ) {
    const novel = waiting.filter(({ url }) => !shapes.has(shapeOf(url)) && shapes.add(shapeOf(url)));
    const batch = (novel.length > 0 ? novel : waiting).slice(0, maxPages - opened);
    waiting = waiting.filter((address) => !batch.includes(address));
    opened += batch.length;
    const seen = await Promise.all(
      batch.flatMap((address) => [DESKTOP, PHONE].map((viewport) => visit(address, viewport, start, tools))),
    );
    visits.push(...seen);
    for (const { url, view } of seen) {
      for (const { href, text } of view ? pagesLinkedFrom(view.content, ownOrigins(start)) : []) {
        if (known.has(identityOf(href))) continue;
        known.add(identityOf(href));
        waiting.push({ url: new URL(href).origin + pageOf(href), from: { url, text } });
      }
    }
  }
  return { visits, unopened: waiting.map(({ url }) => pageOf(url)) };
}
