import "./markdown/prose.css";
import "./word-document.css";
import DOMPurify from "dompurify";
import { useCallback } from "react";

const ALLOWED = {
  ALLOWED_TAGS:
    "h1 h2 h3 h4 h5 h6 p br a img ul ol li table thead tbody tr th td strong em s sup sub blockquote pre code div span section caption hr".split(
      " ",
    ),
  ALLOWED_ATTR: ["href", "src", "alt", "id", "class", "colspan", "rowspan"],
  ALLOW_DATA_ATTR: false,
  SANITIZE_NAMED_PROPS: true,
  RETURN_DOM_FRAGMENT: true as const,
};

export default function WordDocument({ html }: { html: string }) {
  const fill = useCallback((article: HTMLElement | null) => article?.replaceChildren(harmless(html)), [html]);
  return <article className="prose word" dir="auto" ref={fill} />;
}

/** The fragment loads nothing until it is put in the page, and by then it has only the pictures that the file holds. */
function harmless(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(html, ALLOWED) ?? new DocumentFragment();
  for (const picture of fragment.querySelectorAll("img")) {
    if (picture.getAttribute("src")?.startsWith("data:image/")) picture.alt ||= "";
    else picture.remove();
  }
  for (const link of fragment.querySelectorAll("a")) {
    const address = link.getAttribute("href") ?? "";
    if (address.startsWith("#")) link.href = `#user-content-${address.slice(1)}`;
    else if (/^https?:/i.test(address)) Object.assign(link, { target: "_blank", rel: "noreferrer" });
    else link.removeAttribute("href");
  }
  return fragment;
}
