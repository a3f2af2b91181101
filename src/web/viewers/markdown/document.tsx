import "./prose.css";
import { memo, useEffect, useMemo, useRef, useState } from "react";
import Markdown, { type Options } from "react-markdown";
import rehypeSlug from "rehype-slug";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import { type Citation, PassageDialog } from "../../citations/passage-dialog.tsx";
import type { Place } from "../../client/addresses.ts";
import { reveal } from "../../ui/scroller.tsx";
import { CodeBlock, Picture, Table } from "./blocks.tsx";
import { DocumentContext } from "./document-context.ts";
import { DocumentLink, ID_PREFIX } from "./links.tsx";
import { linkStoredSources, numberLines, showFrontMatter } from "./plugins.ts";

// No plugin parses raw HTML, so tags in a document stay text. Addresses are judged by the components that use them.
const OPTIONS: Options = {
  remarkPlugins: [
    remarkFrontmatter,
    [remarkGfm, { singleTilde: false }],
    remarkCjkFriendly,
    showFrontMatter,
    linkStoredSources,
  ],
  rehypePlugins: [[rehypeSlug, { prefix: ID_PREFIX }], numberLines],
  remarkRehypeOptions: { footnoteLabel: "Notes", footnoteLabelProperties: {}, footnoteBackContent: "↑" },
  components: {
    a: DocumentLink,
    img: Picture,
    pre: CodeBlock,
    table: Table,
    input: ({ checked }) => (checked ? "☑" : "☐"),
  },
  urlTransform: (address) => address,
};

const Rendered = memo(({ text }: { text: string }) => <Markdown {...OPTIONS}>{text}</Markdown>);

/** Markdown, typeset. `line` marks the block that holds that line of the source. */
export default function Document({
  id,
  revision,
  path,
  text,
  line,
}: Place & { path: string; text: string; line?: number }) {
  const article = useRef<HTMLElement>(null);
  const [citation, cite] = useState<Citation | null>(null);
  const context = useMemo(() => ({ id, revision, path, cite }), [id, revision, path]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new text has new blocks
  useEffect(() => {
    if (!line) return;
    const blocks = [...(article.current?.querySelectorAll<HTMLElement>("[data-line]") ?? [])];
    const block = blocks.findLast(({ dataset }) => Number(dataset.line) <= line && line <= Number(dataset.lastLine));
    block?.classList.add("marked");
    reveal(block);
    return () => block?.classList.remove("marked");
  }, [line, text]);

  return (
    <DocumentContext value={context}>
      <article className="prose" dir="auto" ref={article}>
        <Rendered text={text} />
      </article>
      {citation && <PassageDialog projectId={id} citation={citation} onClose={() => cite(null)} />}
    </DocumentContext>
  );
}
