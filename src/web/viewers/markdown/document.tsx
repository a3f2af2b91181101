import "./prose.css";
import { memo, useEffect, useMemo, useRef, useState } from "react";
import Markdown, { type Options } from "react-markdown";
import rehypeSlug from "rehype-slug";
import type { SourceNames } from "../../../core/source-names.ts";
import { type Citation, PassageDialog } from "../../citations/passage-dialog.tsx";
import { useSourceNames } from "../../citations/use-source-names.ts";
import type { Place } from "../../client/addresses.ts";
import { reveal } from "../../ui/scroller.tsx";
import { CodeBlock, Equation, Figure, Picture, Table } from "./blocks.tsx";
import { DocumentContext } from "./document-context.ts";
import { showExhibits } from "./exhibits.ts";
import { DocumentLink, ID_PREFIX } from "./links.tsx";
import { mergeNotes } from "./merge-notes.ts";
import { nameSources } from "./name-sources.ts";
import { directionOf, keepSigns, numberLines, parseAsEverywhere, showFrontMatter, showMaths } from "./plugins.ts";
import { showComponents } from "./show-components.ts";
import { useReadingPlace } from "./use-reading-place.ts";

type Plugins = NonNullable<Options["remarkPlugins"]>;

/** Something laid over a document. Its plugins meet the tree while the offsets still hold. */
export type Overlay = { plugins: Plugins; components: Options["components"] };

// Addresses are judged by the components that use them.
const OPTIONS: Options = {
  rehypePlugins: [[rehypeSlug, { prefix: ID_PREFIX }], numberLines],
  remarkRehypeOptions: { footnoteLabel: "Notes", footnoteLabelProperties: {}, footnoteBackContent: "↑" },
  components: {
    a: DocumentLink,
    figure: Figure,
    img: Picture,
    pre: CodeBlock,
    table: Table,
    var: Equation,
    input: ({ checked }) => (checked ? "☑" : "☐"),
  },
  urlTransform: (address) => address,
};

const Rendered = memo(({ text, names, overlay }: { text: string; names: SourceNames; overlay?: Overlay }) => (
  <Markdown
    {...OPTIONS}
    remarkPlugins={[
      parseAsEverywhere,
      ...(overlay?.plugins ?? []),
      showExhibits,
      showFrontMatter,
      [nameSources, names],
      [mergeNotes, names],
      showMaths,
      showComponents,
      ...(directionOf(text) === "rtl" ? [keepSigns] : []),
    ]}
    components={{ ...OPTIONS.components, ...overlay?.components }}
  >
    {text}
  </Markdown>
));

/** Markdown, typeset. `line` marks the block that holds that line of the source. `keepsPlace` opens it where it was left. */
export default function Document({
  id,
  revision,
  path,
  text,
  line,
  overlay,
  keepsPlace,
}: Place & { path: string; text: string; line?: number; overlay?: Overlay; keepsPlace?: boolean }) {
  const article = useRef<HTMLElement>(null);
  const [citation, cite] = useState<Citation | null>(null);
  const names = useSourceNames(id, text);
  const context = useMemo(
    () => ({ id, revision, path, markdown: { text }, names, cite }),
    [id, revision, path, text, names],
  );
  useReadingPlace(article, keepsPlace ? `${id}/${revision}/${path}` : undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new text has new blocks
  useEffect(() => {
    if (!line) return;
    const blocks = [...(article.current?.querySelectorAll<HTMLElement>("[data-line]") ?? [])];
    const block = blocks.findLast(({ dataset }) => Number(dataset.line) <= line && line <= Number(dataset.lastLine));
    block?.classList.add("marked");
    reveal(block);
    return () => block?.classList.remove("marked");
  }, [line, text, names]);

  return (
    <DocumentContext value={context}>
      <article className="prose" dir={directionOf(text)} ref={article}>
        <Rendered text={text} names={names} overlay={overlay} />
      </article>
      {citation && <PassageDialog place={context} names={names} citation={citation} onClose={() => cite(null)} />}
    </DocumentContext>
  );
}
