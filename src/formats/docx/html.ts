import { type Aside, type Block, type Grid, type Inline, isRich, type Paragraph } from "../content/content.ts";
import { Markup, xml } from "../ooxml/xml.ts";
import { textOfCell } from "../table.ts";

const TAGS = { code: "code", raised: "sup", lowered: "sub", italic: "em", bold: "strong", struck: "s" } as const;

/** A reading view, with the notes at its end and without hidden text. Every word of the file is escaped. */
export function htmlOfBlocks(blocks: Block[]): string {
  const notes = blocks.filter((block): block is Aside => block.type === "aside" && block.role === "footnote");
  const entries = notes.map(
    ({ id, blocks: note }) =>
      xml`<li id="note-${id}" class="labelled"><span class="label">${id}</span><div>${flowOf(note)}</div></li>`,
  );
  const isFooter = (block: Block) => block.type === "aside" && block.role === "page footer";
  const end = entries.length > 0 && xml`<section class="footnotes"><ul>${entries}</ul></section>`;
  return xml`${flowOf(blocks.filter((block) => !isFooter(block)))}${end}${flowOf(blocks.filter(isFooter))}`.source;
}

function flowOf(all: Block[]): Markup {
  const blocks = all.filter((block) => (block.type !== "aside" || block.role !== "footnote") && !isUnseen(block));
  const kindOf = (block: Block | undefined) =>
    block?.type !== "paragraph" || block.heading ? undefined : block.level === undefined ? block.style : "item";
  const pieces: Markup[] = [];
  for (let start = 0, end = 1; start < blocks.length; start = end++) {
    const kind = kindOf(blocks[start]);
    while (kind && kindOf(blocks[end]) === kind) end++;
    const group = blocks.slice(start, end).filter((block) => block.type === "paragraph");
    if (kind === "item") pieces.push(listOf(group));
    else if (kind === "quote") pieces.push(xml`<blockquote>${group.map(blockOf)}</blockquote>`);
    else if (kind === "code") pieces.push(xml`<pre>${group.map(({ inlines }) => [inlines.map(inlineOf), "\n"])}</pre>`);
    else pieces.push(blockOf(blocks[start] as Block));
  }
  return xml`${pieces}`;
}

function isUnseen(block: Block): boolean {
  if (block.type === "aside") return block.blocks.every(isUnseen);
  return (
    block.type === "paragraph" &&
    block.inlines.length > 0 &&
    block.inlines.every((one) => one.type === "text" && one.hidden)
  );
}

function listOf(items: Paragraph[]): Markup {
  const entries: Markup[] = [];
  for (let start = 0, end = 1; start < items.length; start = end++) {
    const { level = 0, label, inlines } = items[start] as Paragraph;
    while ((items[end]?.level ?? 0) > level) end++;
    const content = [inlines.map(inlineOf), end > start + 1 && listOf(items.slice(start + 1, end))];
    entries.push(
      label
        ? xml`<li class="labelled"><span class="label">${label}</span><div>${content}</div></li>`
        : xml`<li>${content}</li>`,
    );
  }
  return xml`<ul>${entries}</ul>`;
}

function blockOf(block: Block): Markup {
  switch (block.type) {
    case "paragraph": {
      const tag = block.heading ? `h${Math.min(block.heading, 6)}` : "p";
      return xml`<${tag}>${block.label && `${block.label} `}${block.inlines.map(inlineOf)}</${tag}>`;
    }
    case "grid":
      return tableOf(block);
    case "chart":
      return tableOf(block.data, `Chart${block.title && `: ${block.title}`}`);
    case "aside":
      return xml`<div class="${block.role === "text box" ? "text-box" : "page-margin"}">${flowOf(block.blocks)}</div>`;
    case "rule":
      return xml`<hr>`;
  }
}

function tableOf({ rows }: Grid, caption?: string): Markup {
  /** For each column, the row below the last that a cell reaches. */
  const reach: number[] = [];
  const lines = rows.map((row, top) => {
    const tag = top === 0 && rows.length > 1 ? "th" : "td";
    const cells = row.map((cell, left) => {
      if ((reach[left] ?? 0) > top) return false;
      const { shown, rowSpan = 1, columnSpan = 1 } = isRich(cell) ? cell : { shown: textOfCell(cell) };
      for (let column = left; column < left + columnSpan; column++) reach[column] = top + rowSpan;
      const spans = [rowSpan > 1 && xml` rowspan="${rowSpan}"`, columnSpan > 1 && xml` colspan="${columnSpan}"`];
      return (
        !(isRich(cell) && cell.hidden) &&
        xml`<${tag}${spans}>${typeof shown === "string" ? shown : flowOf(shown)}</${tag}>`
      );
    });
    return xml`<tr>${cells}</tr>`;
  });
  return xml`<table>${caption && xml`<caption>${caption}</caption>`}${lines}</table>`;
}

function inlineOf(inline: Inline): Markup | false {
  switch (inline.type) {
    case "footnote":
      return xml`<sup><a href="#note-${inline.id}">${inline.id}</a></sup>`;
    case "comment":
      return xml` <span class="comment">${inline.author || "Comment"}: ${inline.text}</span>`;
    case "picture":
      return xml`<img src="${inline.address}" alt="${inline.alt}">`;
    case "text": {
      let words = new Markup(xml`${inline.text}`.source.replaceAll("\n", "<br>"));
      for (const [mark, tag] of Object.entries(TAGS))
        if (inline[mark as keyof typeof TAGS]) words = xml`<${tag}>${words}</${tag}>`;
      const isOpenable = /^(?:https?|mailto):/i.test(inline.link ?? "");
      return !inline.hidden && (isOpenable ? xml`<a href="${inline.link}">${words}</a>` : words);
    }
  }
}
