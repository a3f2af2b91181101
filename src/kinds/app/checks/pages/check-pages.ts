import type { CheckResult, FileHash } from "../../../../core/check.ts";
import { HandoverError } from "../../../../core/errors.ts";
import { plural } from "../../../../core/words.ts";
import {
  type Check,
  type CheckTools,
  defineCheck,
  type NotRun,
  notRunBecause,
  runChecks,
} from "../../../../evidence/check.ts";
import type { Viewport } from "../../../../host/browser.ts";
import { crawl, MAX_PAGES } from "./crawl.ts";
import { findingsOf, someOf } from "./findings.ts";
import { pageOf } from "./links.ts";
import { isStandIn } from "./placeholders.ts";
import { blankPage, httpError, RULES, type Rule, type Site } from "./rules.ts";
import { keepScreenshot } from "./screenshot.ts";
import { nameOfViewport } from "./view.ts";
import type { BrowserTools, Visit } from "./visit.ts";

export type PageTools = BrowserTools & Pick<CheckTools, "records">;
export type Judged = { target: string; files: FileHash[] };

type Survey = { site: Site; visits: (Visit & { screenshot?: string })[]; unopened: string[] };
type Subject = Survey | NotRun;

/** The eight `page.*` checks on every page that links lead to. The screenshots are the pictures of `page.blank-page`. */
export async function checkPages(site: Site | NotRun, tools: PageTools, judged: Judged): Promise<CheckResult[]> {
  const subject = "notRun" in site ? site : await survey(site, tools).catch(notRunForSetup);
  return runChecks([...RULES.map(checkOf), outsideRequests], subject, judged);
}

/** A missing browser is no fault of the work. */
export function notRunForSetup(error: unknown): NotRun {
  if (error instanceof HandoverError && error.kind === "setup") return notRunBecause(error);
  throw error;
}

async function survey(site: Site, tools: PageTools): Promise<Survey> {
  const { visits, unopened } = await crawl(site.url, tools);
  const pictured = visits.map(async (visit) =>
    visit.view
      ? { ...visit, screenshot: await keepScreenshot(tools.records, visit.view.screenshot, visit.words) }
      : visit,
  );
  return { site, visits: await Promise.all(pictured), unopened };
}

function checkOf(rule: Rule): Check<Subject> {
  return defineCheck<Subject>({
    id: rule.id,
    claim: rule.claim,
    inspect(subject) {
      if ("notRun" in subject) return subject;
      const { site, visits } = subject;
      const findings = findingsOf(rule, visits, site);
      if (findings.length === 0 && !visits.some(({ view }) => view)) {
        const cause = visits.some(({ stuck }) => stuck) ? blankPage : httpError;
        return { notRun: `The first page could not be opened. Correct what ${cause.id} reports, then check again.` };
      }
      return { findings, measured: coverageOf(subject), ...(rule === blankPage && { pictures: picturesOf(subject) }) };
    },
  });
}

const outsideRequests = defineCheck<Subject>({
  id: "page.outside-requests",
  claim: "The pages ask nothing of other sites",
  required: false,
  applies: (subject) => outsideAddressesOf(subject).length > 0,
  inspect(subject) {
    const addresses = outsideAddressesOf(subject);
    return [...new Set(addresses.map(({ host }) => host))].map((host) => ({
      problem: `Requests to ${host} were refused, so the pages were judged without what it provides.`,
      fix: "Keep these files in the project, or grant it this host.",
      detail: addresses
        .filter((address) => address.host === host)
        .slice(0, 20)
        .join("\n"),
    }));
  },
});

function outsideAddressesOf(subject: Subject): URL[] {
  const refused = "notRun" in subject ? [] : subject.visits.flatMap(({ refused }) => refused);
  return [...new Set(refused)].filter((url) => !isStandIn(url)).map((url) => new URL(url));
}

function coverageOf({ visits, unopened }: Survey): string {
  const pages = new Set(visits.filter(({ view }) => view).map(({ url }) => url));
  const opened = `${plural(pages.size, "page")} at 2 sizes`;
  return unopened.length > 0 ? `${opened}; past the limit of ${MAX_PAGES}, not opened: ${someOf(unopened)}` : opened;
}

function picturesOf({ visits }: Survey): CheckResult["pictures"] {
  return visits.flatMap(({ url, viewport, screenshot }) =>
    screenshot ? [{ label: pageOf(url) + sizeInLabel(viewport), record: screenshot }] : [],
  );
}

/** The pages that these results picture at one size, the first page first. */
export function screenshotsAt(viewport: Viewport, results: CheckResult[]): { page: string; screenshot: string }[] {
  const size = sizeInLabel(viewport);
  return (results.find(({ id }) => id === blankPage.id)?.pictures ?? [])
    .filter(({ label }) => label.endsWith(size))
    .map(({ label, record }) => ({ page: label.slice(0, -size.length), screenshot: record }));
}

function sizeInLabel(viewport: Viewport): string {
  return ` at ${nameOfViewport(viewport)}`;
}
