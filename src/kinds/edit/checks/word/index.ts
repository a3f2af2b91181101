import { groupBy } from "../../../../core/group-by.ts";
import { children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { addressesOf, rootOf, type Story, storiesOf } from "../../addresses/word/stories.ts";
import { strayBookkeeping } from "../bookkeeping.ts";
import { strayForms } from "../forms.ts";
import type { Comparison, ScopeProof, Stray } from "../scope.ts";
import { type Atom, accepted, atomsOf, rejected } from "./atoms.ts";
import { type Block, blocksOf, flattened } from "./blocks.ts";
import { commentsOf, extendsSoundly, othersComments, ourComments } from "./comments.ts";
import { firstDifference } from "./difference.ts";
import { FORMS } from "./forms.ts";
import { type Stock, strayDeletion, strayInsertion } from "./marks.ts";
import { withNotesCounted } from "./notes.ts";
import { strayParts } from "./parts.ts";
import { pairedUp } from "./reading.ts";
import { ToldText } from "./told.ts";

/** A story in both files, and `undone` in the edited one with our changes rejected.
 * `blocks` are the original's, in order, and `told` those from which they all descend. */
type Versions = Story & { was: Atom[]; is: Atom[]; undone: Atom[]; told: Block[]; blocks: Block[] };

/**
 * With our tracked changes rejected, each story must be the original's. With them accepted, it must read as the
 * listed changes say. And what our marks cover must be no more than those changes name.
 */
export const wordScope: ScopeProof = (comparison) => {
  const { original, edited, author, changes } = comparison;
  const stories = storiesOf(original);
  const addresses = addressesOf(original.name, stories);
  const addressOf = new Map(
    [...addresses].flatMap(([address, copies]) => copies.map((copy) => [copy, address] as const)),
  );
  const lost = stories.some(({ part }) => !edited.has(part));
  if (lost)
    return strayParts(
      original,
      edited,
      stories.map(({ part }) => part),
      true,
    );
  storiesOf(edited);

  const [theirs, comments] = [commentsOf(original), commentsOf(edited)];
  const owner = { author, comments: new Set(comments.filter((one) => one.author === author).map(({ id }) => id)) };
  const originals = withNotesCounted(stories.map(({ root }) => atomsOf(root)));
  const redlines = stories.map(({ part }) => atomsOf(edited.xml(part), owner));
  const rejections = withNotesCounted(redlines.map(rejected));
  const versions = stories.map((story, at): Versions => {
    const [was = [], is = [], undone = []] = [originals[at], redlines[at], rejections[at]];
    const told = blocksOf(was);
    return { ...story, was, is, undone, told, blocks: flattened(told) };
  });
  const whereIs = (story: Story, element: Element | undefined) => (element && addressOf.get(element)) ?? story.name;
  const untracked = versions.flatMap((story) => {
    const difference = firstDifference(story.was, story.undone);
    return difference
      ? { where: whereIs(story, difference.paragraph), problem: `Outside the tracked changes, ${difference.problem}.` }
      : [];
  });

  const told = new ToldText(
    groupBy(
      versions.flatMap(({ blocks }) => blocks),
      ({ atom }) => (atom && addressOf.get(atom.element)) ?? "\0",
    ),
  );
  const mistold = changes.flatMap((change) => {
    const problem = told.make(change);
    return problem
      ? { where: change.effect.where, problem: `Change ${change.id} is not as it is listed: ${problem}.` }
      : [];
  });

  const isEdited = ({ is, blocks }: Versions) =>
    is.some(({ ours }) => ours) || blocks.some((block) => told.touched.has(block));
  const others = [
    ...strayParts(
      original,
      edited,
      versions.filter(isEdited).map(({ part }) => part),
      owner.comments.size > 0,
    ),
    ...othersComments(
      theirs,
      comments.filter((one, at) => one.author !== author || at < theirs.length),
    ),
    ...(extendsSoundly(original, edited)
      ? []
      : [{ where: "Comments", problem: "The links between comments and replies were changed." }]),
    ...repeatedIds(comparison, stories),
    ...strayForms(comparison, [FORMS]),
    ...strayBookkeeping(comparison),
  ];
  if (untracked.length + mistold.length > 0) return [...untracked, ...mistold, ...others];

  const stock = stockOf(comparison, versions);
  const pairs = new Map<Block, Block>();
  const unlisted = versions.flatMap((story) =>
    unlistedIn(story, stock, pairs).map(({ at, problem }) => ({
      where: whereIs(story, nearestOriginal(at)),
      problem: `Among the tracked changes, ${problem}.`,
    })),
  );
  const anchors = versions.flatMap(({ is }) => is.filter(({ ours }) => ours === "comment"));
  return [...unlisted, ...ourComments({ all: comments, author, changes, told, pairs, anchors }), ...others];
};

/** Adds the story's blocks to `pairs`, each with the one that the edited file has for it. */
function unlistedIn(story: Versions, stock: Stock, pairs: Map<Block, Block>): { at?: Block; problem: string }[] {
  const reading = pairedUp(story.told, blocksOf(accepted(story.is)));
  if (reading.problem) return [{ at: reading.at, problem: reading.problem }];
  const marked = flattened(blocksOf(story.undone));
  const deletions = story.blocks.map((block, at) => ({
    at: block,
    problem: strayDeletion(block, marked[at] as Block, stock),
  }));
  const insertions = [...reading.pairs].map(([block, found]) => {
    pairs.set(block, found);
    return { at: block, problem: block.name === "p" ? strayInsertion(block, found, stock) : undefined };
  });
  return [...deletions, ...insertions].flatMap(({ at, problem }) => (problem ? { at, problem } : []));
}

function nearestOriginal(block: Block | undefined): Element | undefined {
  if (!block?.isNew) return block?.atom?.element;
  const siblings = block.parent?.members ?? [];
  return nearestOriginal(siblings.slice(0, siblings.indexOf(block)).findLast(({ isNew }) => !isNew) ?? block.parent);
}

function stockOf({ original }: Comparison, versions: Versions[]): Stock {
  const blocks = versions.flatMap((story) => story.blocks);
  const notes = blocks.flatMap(({ name, isRemoved, atom }) => (name.endsWith("note") && isRemoved && atom ? atom : []));
  return {
    paragraphs: blocks.filter(({ name }) => name === "p"),
    styles: new Set(children(rootOf(original, "styles"), "style").map((style) => localAttribute(style, "styleId"))),
    links: versions.flatMap(({ part }) => original.relationships(part).map(({ target }) => target)),
    removedNotes: new Set(notes.map(({ note }) => note)),
  };
}

/** Word mixes up tracked changes that share an id. */
function repeatedIds({ edited, author }: Comparison, stories: Story[]): Stray[] {
  const marks = stories.flatMap(({ part }) =>
    descendants(edited.xml(part)).filter((one) => localAttribute(one, "author") !== undefined),
  );
  return [...groupBy(marks, (mark) => localAttribute(mark, "id"))]
    .filter(
      ([id, sharing]) =>
        (sharing.length > 1 || id === undefined) && sharing.some((mark) => localAttribute(mark, "author") === author),
    )
    .map(([id]) => ({
      where: "Tracked changes",
      problem: id === undefined ? "A tracked change has no id." : `Several tracked changes have the id ${id}.`,
    }));
}
