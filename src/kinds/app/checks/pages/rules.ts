import type { Finding } from "../../../../core/check.ts";
import { listOf, truncate } from "../../../../core/words.ts";
import { pageOf } from "./links.ts";
import { isPlaceholder, isStandIn } from "./placeholders.ts";
import type { Visit } from "./visit.ts";
import type { Exchange } from "./watch.ts";

export type Site = {
  url: string;
  /** The site may rely on nothing outside itself, so a picture from another host counts as broken. */
  selfContained?: boolean;
};

/** One `page.*` check, as a judgement of one visit. */
export type Rule = { id: string; claim: string; faults(visit: Visit, site: Site): Omit<Finding, "at">[] };

const NOT_FOUND =
  /^\W*(404\W*)?(404|error 404|(page )?not found|there is no such page|(this|that) page (could not be found|does( not|n.t) exist))\W*$/i;
/** The browser asks for icons and manifests by itself, and the page works without them. */
const OPTIONAL = new Set(["other", "manifest", "ping"]);

export const httpError: Rule = {
  id: "page.http-error",
  claim: "Every page, and every file and request that it needs, is answered",
  faults(visit) {
    const { url, from, view, exchanges, refused } = visit;
    const link = from ? `The link “${truncate(from.text, 60)}” on ${pageOf(from.url)} leads to ${pageOf(url)}` : null;
    const broken = (what: string) => ({
      problem: link ? `${link}, which ${what}.` : `${pageOf(url)} ${what}.`,
      fix: link ? "Add the page, or correct or remove the link." : "Check the address, and that the server is running.",
    });
    if (!view) {
      const answer = exchanges.findLast(({ type }) => type === "document");
      if (!answer || visit.stuck) return [];
      if (refused.includes(answer.url)) return from ? [] : [broken(`redirects to another site, ${answer.url}`)];
      // A page behind a login is not a broken link.
      if (from && (answer.status === 401 || answer.status === 403)) return [];
      const fault = faultOf(answer) ?? (from ? null : `is ${answer.mediaType || "empty"}, not a web page`);
      return fault ? [broken(fault)] : [];
    }
    const notice = view.content.blocks.find(({ tag, inFrame }) => /^h[1-3]$/.test(tag) && !inFrame);
    const isLost = from && notice && NOT_FOUND.test(notice.text) && !/404|not.?found/i.test(pageOf(url));
    const requests = exchanges
      .filter((each) => each.type !== "image" && !OPTIONAL.has(each.type) && !refused.includes(each.url))
      .filter((each) => !isSignedOut(each))
      .flatMap((each) => {
        const fault = faultOf(each);
        const fix = "Add the file or route, or correct the address.";
        return fault ? [{ problem: `The request for ${each.url} ${fault}.`, fix }] : [];
      });
    return isLost ? [broken(`says “${notice.text}”`), ...requests] : requests;
  },
};

const errorOverlay: Rule = {
  id: "page.error-overlay",
  claim: "No page shows an error screen",
  faults: ({ view }) =>
    view?.overlay
      ? [
          {
            problem: `An error screen is showing: “${truncate(view.overlay.replace(/\s+/g, " "), 200)}”`,
            fix: "Correct the error that it names.",
            detail: truncate(view.overlay, 2000),
          },
        ]
      : [],
};

export const blankPage: Rule = {
  id: "page.blank-page",
  claim: "Every page shows content",
  faults(visit) {
    const { url, view, stuck } = visit;
    if (stuck) {
      const fix = "Look for an endless loop, or a request that is never answered.";
      return [{ problem: `${pageOf(url)} never came to rest: ${stuck}`, fix }];
    }
    if (!view?.blankness) return [];
    const fix = `Make the page render its content; check its route and the console.${refusalsOf(visit)}`;
    return [{ problem: `${pageOf(url)} ${view.blankness}.`, fix }];
  },
};

export const overflow: Rule = {
  id: "page.overflow",
  claim: "No page scrolls sideways",
  faults: ({ view, viewport }) =>
    view?.overflow
      ? [
          {
            problem: `The page is ${view.overflow.width} px wide in a window of ${viewport.width} px. Furthest out is ${view.overflow.culprit}.`,
            fix: "Let it shrink or wrap, or give it a box of its own that scrolls (overflow-x: auto).",
          },
        ]
      : [],
};

const brokenImage: Rule = {
  id: "page.broken-image",
  claim: "Every image loads",
  faults({ view, exchanges, refused }, { selfContained }) {
    if (!view) return [];
    const reasons = new Map<string, string>();
    for (const { src, alt, shown, broken } of view.content.images) {
      if (broken && shown) reasons.set(src || `“${alt}”`, src ? "cannot be read as a picture" : "has no address");
    }
    for (const exchange of exchanges.filter(({ type }) => type === "image")) {
      const fault = faultOf(exchange);
      if (fault && !/favicon|apple-touch-icon/.test(exchange.url)) reasons.set(exchange.url, fault);
      if (refused.includes(exchange.url))
        reasons.set(exchange.url, "is on another site, which the app may not rely on");
    }
    return [...reasons]
      .filter(([src]) => !isStandIn(src) && (selfContained || !refused.includes(src)))
      .map(([src, reason]) => ({
        problem: `The image ${truncate(src, 200)} ${reason}.`,
        fix: "Put the picture in the project and correct its address, or draw it as SVG.",
      }));
  },
};

const placeholderText: Rule = {
  id: "page.placeholder-text",
  claim: "No placeholder text stands in for content",
  faults: ({ view }) =>
    (view?.content.blocks ?? [])
      .filter((block) => isPlaceholder(block, view?.content.language ?? ""))
      .map(({ text }) => ({
        problem: `Placeholder text is showing: “${truncate(text, 120)}”`,
        fix: "Write the real content, or remove the element.",
      })),
};

const standInImage: Rule = {
  id: "page.stand-in-image",
  claim: "No image comes from a placeholder service",
  faults: ({ view, refused }) =>
    [...new Set([...refused, ...(view?.content.images ?? []).map(({ src }) => src)])].filter(isStandIn).map((src) => ({
      problem: `The image ${truncate(src, 200)} comes from a placeholder service.`,
      fix: "Use a real picture kept in the project, or draw one as SVG.",
    })),
};

const uncaughtError: Rule = {
  id: "page.uncaught-error",
  claim: "No page throws an uncaught error",
  faults: (visit) =>
    visit.errors.map(({ message, stack }) => ({
      problem: `The page threw: ${truncate(message, 300)}`,
      fix: `Correct the code that throws, or handle the failure and tell the user.${refusalsOf(visit)}`,
      ...(stack && { detail: truncate(stack, 1500) }),
    })),
};

export const RULES = [
  httpError,
  errorOverlay,
  blankPage,
  overflow,
  brokenImage,
  placeholderText,
  standInImage,
  uncaughtError,
];

function faultOf({ url, type, status, mediaType, failure }: Exchange): string | null {
  if (failure) return `got no answer (${failure})`;
  if (status >= 400) return `was answered with status ${status}`;
  // A single-page app's server answers every unknown address with its first page, and calls that success.
  const wantsFile =
    /^(script|stylesheet|image|font|media)$/.test(type) ||
    (type !== "document" && /^\/api\/|\.(json|csv|pdf|zip|png|jpe?g)$/i.test(new URL(url).pathname));
  return wantsFile && status === 200 && mediaType === "text/html"
    ? "is missing: a web page was sent in its place"
    : null;
}

/** Asking who is signed in, and being told that no one is, is how many apps start. */
function isSignedOut({ url, type, status }: Exchange): boolean {
  if (type !== "fetch" && type !== "xhr") return false;
  return status === 401 || (status === 403 && /\b(me|session|auth|whoami|user|account)\b/i.test(pageOf(url)));
}

function refusalsOf({ exchanges, refused }: Visit): string {
  const needed = exchanges.filter(({ url, type }) => /^(script|fetch|xhr)$/.test(type) && refused.includes(url));
  const hosts = [...new Set(needed.map(({ url }) => new URL(url).host))];
  return hosts.length > 0 ? ` The cause may be that checks do not contact ${listOf(hosts, "disjunction")}.` : "";
}
