import type { Finding } from "../../../../core/check.ts";
import { listOf, plural } from "../../../../core/words.ts";
import { pageOf } from "./links.ts";
import type { Rule, Site } from "./rules.ts";
import { nameOfViewport } from "./view.ts";
import type { Visit } from "./visit.ts";
import { withoutOrigin } from "./watch.ts";

const MAX_FINDINGS = 20;

/** A rule's faults over all visits. One that recurs is told once, where it was first seen. */
export function findingsOf(rule: Rule, visits: (Visit & { screenshot?: string })[], site: Site): Finding[] {
  const { origin } = new URL(site.url);
  const found = new Map<string, { finding: Finding; pages: Set<string> }>();
  for (const visit of visits) {
    const { screenshot } = visit;
    const at = { page: pageOf(visit.url), viewport: nameOfViewport(visit.viewport), ...(screenshot && { screenshot }) };
    for (const { problem: said, fix, detail } of rule.faults(visit, site)) {
      const problem = withoutOrigin(said, origin);
      const finding = { at, problem, fix, ...(detail && { detail: withoutOrigin(detail, origin) }) };
      const entry = found.get(problem) ?? { finding, pages: new Set<string>() };
      found.set(problem, entry);
      entry.pages.add(at.page);
    }
  }
  const findings = [...found.values()].map(({ finding, pages }) =>
    pages.size > 1 ? { ...finding, problem: `${finding.problem} (On ${someOf([...pages])}.)` } : finding,
  );
  if (findings.length <= MAX_FINDINGS) return findings;
  const problem = `${plural(findings.length - MAX_FINDINGS, "more fault")} of this kind went unlisted.`;
  return [...findings.slice(0, MAX_FINDINGS), { problem, fix: "Correct those above, then check again." }];
}

/** "a, b, c and 4 more". */
export function someOf(items: string[]): string {
  return listOf(items.length > 4 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
}
