import { type RefObject, useLayoutEffect } from "react";

/** The block that was last at the top of a document, and how far from the top. */
let last: { document: string; line: number; offset: number } | undefined;

/** Opens a document where it was left, also in another view of it, in which its blocks have other heights. */
export function useReadingPlace(article: RefObject<HTMLElement | null>, document?: string): void {
  useLayoutEffect(() => {
    const scroller = article.current?.closest(".scroller");
    if (!scroller || !document) return;
    const blocks = () => [...scroller.querySelectorAll<HTMLElement>("[data-line]")];
    const offsetOf = (block: Element) => block.getBoundingClientRect().top - scroller.getBoundingClientRect().top;

    const left = last?.document === document ? last : undefined;
    const block = left && blocks().find(({ dataset }) => Number(dataset.line) === left.line);
    if (left && block) scroller.scrollBy({ top: offsetOf(block) - left.offset, behavior: "instant" });

    const remember = () => {
      const top = scroller.scrollTop > 0 ? blocks().findLast((each) => offsetOf(each) <= 0) : undefined;
      last = top && { document, line: Number(top.dataset.line), offset: offsetOf(top) };
    };
    scroller.addEventListener("scroll", remember, { passive: true });
    return () => scroller.removeEventListener("scroll", remember);
  }, [article, document]);
}
