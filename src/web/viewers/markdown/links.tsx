import { type ComponentProps, type MouseEvent, use } from "react";
import type { ExtraProps } from "react-markdown";
import { Link } from "react-router";
import { projectPage } from "../../client/addresses.ts";
import { reveal } from "../../ui/scroller.tsx";
import { CITABLE, DocumentContext, resolveAddress } from "./document-context.ts";

/** Keeps a document's ids from clashing with the page's. Footnotes get the same one from react-markdown. */
export const ID_PREFIX = "user-content-";

/** A citation opens its stored passage. No link leaves the studio by itself, and an unknown scheme is no link at all. */
export function DocumentLink({ node: _node, href = "", children, ...rest }: ComponentProps<"a"> & ExtraProps) {
  const { id, revision, path, cite } = use(DocumentContext);

  const follow = (event: MouseEvent<HTMLAnchorElement>) => {
    const link = event.currentTarget;
    const onWeb = /^https?:/i.test(href);
    if (onWeb && (event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (CITABLE.test(href)) return cite({ addresses: [href], claim: claimAt(link) });
    const addresses = link.closest("sup")?.dataset.addresses?.split("\n");
    if (addresses) cite({ addresses, claim: claimAt(link) });
    else reveal(targetOf(link));
  };

  if (CITABLE.test(href))
    return (
      <a {...rest} className="citation" href={href} rel="noreferrer" onClick={follow}>
        {children}
      </a>
    );
  if (href.startsWith("#"))
    return (
      <a {...rest} href={href} onClick={follow}>
        {children}
      </a>
    );
  if (/^(mailto|tel):/i.test(href)) return <a href={href}>{children}</a>;
  const output = resolveAddress(path, href);
  return output ? <Link to={projectPage(id, { revision, output })}>{children}</Link> : children;
}

function targetOf(link: Element): Element | undefined {
  const name = link.getAttribute("href")?.slice(1);
  const candidates = [...(link.closest("article")?.querySelectorAll("[id]") ?? [])];
  return candidates.find(({ id }) => id === name || encodeURI(id) === ID_PREFIX + name);
}

/** The sentence that a link stands in or straight after. For a link in a footnote, the one that refers to the note. */
function claimAt(link: Element): string {
  const back = link.closest(".footnotes li")?.querySelector("[data-footnote-backref]");
  const anchor = (back && targetOf(back)) ?? link;
  const block = anchor.closest("p, li, tr, figure, h1, h2, h3, h4");
  // A chart cites its source as a whole, and its caption says nothing.
  if (!block || block.matches("figure")) return "";
  const upToLink = new Range();
  upToLink.selectNodeContents(block);
  const text = wordsOf(upToLink);
  upToLink.setEndBefore(anchor);
  const before = wordsOf(upToLink).trimEnd();
  const sentences = new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(text);
  // A footnote mark, or a link that ends its block, cites what came before it. Any other link is part of its sentence.
  const trails = anchor.hasAttribute("data-footnote-ref") || text.slice(before.length).trim() === anchor.textContent;
  const offset = trails ? before.length - 1 : wordsOf(upToLink).length;
  return sentences.containing(Math.max(0, offset))?.segment.trim() ?? text;
}

function wordsOf(range: Range): string {
  const copy = range.cloneContents();
  for (const mark of copy.querySelectorAll("sup, svg")) mark.remove();
  for (const cell of copy.querySelectorAll("td")) cell.append(" ");
  return copy.textContent.replaceAll("\n", " ");
}
