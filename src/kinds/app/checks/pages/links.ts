import { extensionOf } from "../../../../core/paths.ts";
import type { Content } from "./read-content.ts";

type Link = Content["links"][number];

const FILE =
  /^(pdf|zip|gz|docx?|xlsx?|pptx?|csv|ics|vcf|json|xml|txt|epub|png|jpe?g|gif|webp|avif|svg|mp[34]|webm|wav)$/;
/** Following these could change something on a live site. */
const ACTS = /(^|[/=_-])(log-?out|log_out|sign-?out|sign_out|delete|remove|destroy|unsubscribe)([/?&.]|$)/i;
const MAX_FILES = 30;

export function pagesLinkedFrom({ links }: Content, origins: string[]): Link[] {
  return links.filter((link) => isFollowed(link, origins) && !isFile(link));
}

export function filesLinkedFrom({ links }: Content, origins: string[]): string[] {
  const files = links.filter((link) => isFollowed(link, origins) && isFile(link)).map(({ href }) => href);
  return [...new Set(files)].slice(0, MAX_FILES);
}

/** An address within its site. A fragment is kept only when it is a route, as in `#/about`. */
export function pageOf(url: string): string {
  const { pathname, search, hash } = new URL(url);
  return pathname + search + (/^#!?\/./.test(hash) ? hash : "");
}

/** The same for all spellings of one page. */
export function identityOf(url: string): string {
  return pageOf(url).replace(/\/(index\.html?)?(?=$|[?#])/i, "");
}

/** The same for pages that probably share a template, such as /items/3 and /items/14. */
export function shapeOf(url: string): string {
  return identityOf(url)
    .replace(/=[^&#]*/g, "=")
    .replace(/(\/[^/?#]+\/)[^/?#]+/, "$1*")
    .replace(/\d+/g, "*");
}

function isFollowed({ href }: Link, origins: string[]): boolean {
  return (
    /^https?:/.test(href) && URL.canParse(href) && origins.includes(new URL(href).origin) && !ACTS.test(pageOf(href))
  );
}

function isFile({ href, download }: Link): boolean {
  return download || FILE.test(extensionOf(new URL(href).pathname));
}
