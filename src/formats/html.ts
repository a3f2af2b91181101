import { Defuddle } from "defuddle/node";
import { decodeBuffer } from "encoding-sniffer";
import { parseHTML } from "linkedom";
import { FILE_LIMITS, refuseOverBytes } from "./limits.ts";
import { readProse, treeOfHtml } from "./prose.ts";
import type { Reader } from "./reader.ts";
import { notUtf8, tidyText } from "./text.ts";

/** Browsers forgive a stray byte in a page, but more than these mean that its encoding is not the declared one. */
const STRAY_BYTES = 3;

export const readHtml: Reader = async (name, bytes, origin) => {
  refuseOverBytes(name, bytes.length, FILE_LIMITS.htmlBytes, "HTML");
  const html = decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: origin.charset,
    defaultEncoding: "utf-8",
  });
  const strays = html.match(/[\ufffd\0]/g)?.length ?? 0;
  if (strays > (origin.url ? STRAY_BYTES : 0)) throw notUtf8(name);
  const { document } = parseHTML(/<body[\s>]/i.test(html) ? html : `<html><body>${html}</body></html>`);
  const title = tidyText(document.querySelector("title")?.textContent ?? "").trim();
  for (const unseen of document.querySelectorAll("script:not([type*=json]), template, [hidden]")) unseen.remove();
  // A user's own file is read whole. Of a fetched page only the article is, without menus and advertisements.
  if (!origin.url) return { title, ...readProse(treeOfHtml(document.body.innerHTML)) };
  // Its asynchronous extractors call outside services.
  const article = await Defuddle(document, origin.url, { useAsync: false });
  return { title: tidyText(article.title) || title, ...readProse(treeOfHtml(article.content)) };
};
