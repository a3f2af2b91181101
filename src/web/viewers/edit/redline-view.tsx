import "./redline.css";
import { type CSSProperties, memo, type ReactNode, use } from "react";
import { changeInWords } from "../../../core/change-words.ts";
import type { Block, Paragraph, Redline, Run, Table } from "../../../kinds/edit/spec/redline.ts";
import { Empty } from "../../ui/empty.tsx";
import { placeOf } from "./canvas.tsx";
import { Swap } from "./change-text.tsx";
import { type Review, ReviewContext } from "./review-context.ts";
import { changesOf, lookOf } from "./tracking.ts";

/** The browser lays out only the leaves that are in sight, and its search still finds all. */
const BLOCKS_A_LEAF = 40;

/** A document keeps its order, so each piece is known by its place. */
function inOrder<Item>(items: Item[], draw: (item: Item, key: number) => ReactNode): ReactNode[] {
  return items.map(draw);
}

export const RedlineView = memo(({ redline: { stories } }: { redline: Redline }) => {
  if (stories.every(({ blocks }) => blocks.length === 0)) return <Empty title="This document holds no text" />;
  return (
    <article className="redline">
      {inOrder(stories, ({ title, blocks }, story) => (
        <div key={story} className="story">
          {title && <h2 className="eyebrow">{title}</h2>}
          {inOrder(leavesOf(blocks), (leaf, key) => (
            <div key={key} className="leaf" style={{ "--blocks": leaf.length } as CSSProperties}>
              {inOrder(leaf, (block, at) => (
                <BlockView key={at} block={block} />
              ))}
            </div>
          ))}
        </div>
      ))}
    </article>
  );
});

function leavesOf(blocks: Block[]): Block[][] {
  const length = Math.ceil(blocks.length / BLOCKS_A_LEAF);
  return Array.from({ length }, (_, leaf) => blocks.slice(leaf * BLOCKS_A_LEAF, (leaf + 1) * BLOCKS_A_LEAF));
}

function BlockView({ block }: { block: Block }) {
  const paragraphs =
    block.type === "table" ? block.rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.paragraphs)) : [block];
  const noted = paragraphs.filter(({ comments, dropped }) => comments || dropped);
  return (
    <div className="block">
      {noted.length > 0 && <Margin paragraphs={noted} />}
      {block.type === "table" ? <TableView table={block} /> : <ParagraphView paragraph={block} />}
    </div>
  );
}

/** Most paragraphs have no change, and are not drawn again when the choice or the side changes. */
function ParagraphView({ paragraph }: { paragraph: Paragraph }) {
  const { runs, label, dropped } = paragraph;
  const changes = [paragraph, ...runs].flatMap(changesOf);
  const isStill = changes.length === 0 && !dropped && label?.before === label?.after;
  const review = isStill ? undefined : use(ReviewContext);
  if (review && runs.length > 0 && runs.every((run) => lookOf(run, review) === "gone"))
    return <p className="gone" {...placeOf(changes)} />;

  const { heading, level, align } = paragraph;
  const isMarked = review?.side === "changes" && changes.some((id) => !review.dropped.has(id));
  const number = review?.side === "before" ? label?.before : (label?.after ?? label?.before);
  const Tag = heading ? "h3" : "p";
  return (
    <Tag
      dir="auto"
      data-heading={heading && Math.min(heading, 3)}
      data-marked={isMarked || undefined}
      data-labelled={number ? "" : undefined}
      style={{ textAlign: align, "--level": level } as CSSProperties}
      {...placeOf([...(dropped ?? []), ...(runs.length === 0 ? changes : [])])}
    >
      {number && <Label paragraph={paragraph} number={number} review={review} />}
      {inOrder(runs, (run, key) => (
        <RunView key={key} run={run} />
      ))}
    </Tag>
  );
}

/** A number that shifts is shown as Word shows it, with the old one struck. */
function Label({ paragraph, number, review }: { paragraph: Paragraph; number: string; review?: Review }) {
  const { before, after } = paragraph.label ?? {};
  const look = review && lookOf(paragraph, review);
  const hasShifted = review?.side === "changes" && before && after && before !== after;
  return (
    <span className="label">
      {hasShifted || look === "inserted" || look === "deleted" ? (
        <Swap before={before ?? ""} after={after ?? ""} />
      ) : (
        number
      )}{" "}
    </span>
  );
}

function RunView({ run }: { run: Run }) {
  const { text, inserted, deleted, moved, bold, italic, raised, lowered, standIn, comments } = run;
  let words: ReactNode = standIn ? <span className="stand-in">{text}</span> : text;
  if (bold) words = <strong>{words}</strong>;
  if (italic) words = <em>{words}</em>;
  if (raised || lowered) words = raised ? <sup>{words}</sup> : <sub>{words}</sub>;
  if (!inserted && !deleted && !comments) return words;

  const review = use(ReviewContext);
  const look = lookOf(run, review);
  if (look === "gone") return <span className="gone" {...placeOf(changesOf(run))} />;
  const ours = comments?.filter((id) => review.byId.has(id)) ?? [];
  const isCommented = comments?.some(
    (id) => !ours.includes(id) || (review.side !== "before" && !review.dropped.has(id)),
  );
  const Tag = look === "inserted" ? "ins" : look === "deleted" ? "del" : "span";
  const author = (look === "deleted" ? deleted : inserted)?.author;
  return (
    <Tag
      data-moved={moved}
      data-theirs={author === undefined ? undefined : ""}
      data-commented={isCommented || undefined}
      title={author && `Tracked earlier by ${author}`}
      {...placeOf([...changesOf(run), ...ours])}
    >
      {words}
    </Tag>
  );
}

function TableView({ table }: { table: Table }) {
  const review = use(ReviewContext);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="redline-table" tabIndex={0} data-scrolls-sideways>
      <table>
        <tbody>
          {inOrder(table.rows, (row, at) => (
            <tr key={at} data-look={lookOf(row, review)} {...placeOf(changesOf(row))}>
              {inOrder(row.cells, ({ span, paragraphs }, column) => (
                <td key={column} colSpan={span}>
                  {inOrder(paragraphs, (paragraph, key) => (
                    <ParagraphView key={key} paragraph={paragraph} />
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Comments, and the changes that were dropped and are no longer in the text. */
function Margin({ paragraphs }: { paragraphs: Paragraph[] }) {
  const { side, byId, dropped } = use(ReviewContext);
  const comments = paragraphs
    .flatMap((paragraph) => paragraph.comments ?? [])
    .filter(({ change }) => !change || (side !== "before" && !dropped.has(change)));
  const absent =
    side === "changes" ? paragraphs.flatMap((each) => each.dropped ?? []).flatMap((id) => byId.get(id) ?? []) : [];
  return (
    <div className="redline-margin">
      {comments.map(({ id, author, text, change }) => (
        <div key={id} className="balloon" role="note" data-theirs={change ? undefined : ""} {...placeOf([change])}>
          <strong>{author || "Comment"}</strong>
          <p dir="auto">{text}</p>
        </div>
      ))}
      {absent.map((change) => (
        <div key={change.id} className="balloon" role="note" data-absent {...placeOf([change.id])}>
          <strong>{dropped.has(change.id) ? "Dropped" : "To be taken"}</strong>
          <p dir="auto">{changeInWords(change, 90)}</p>
        </div>
      ))}
    </div>
  );
}
