import type { Package } from "../../../../formats/ooxml/package.ts";
import { addressesOf, storiesOf } from "../../addresses/word/stories.ts";
import { strayBookkeeping } from "../bookkeeping.ts";
import { strayForms } from "../forms.ts";
import type { Stray } from "../scope.ts";
import { type Atom, accepted, atomsOf, withoutEmptied } from "./atoms.ts";
import { commentsOf, othersComments } from "./comments.ts";
import { firstDifference } from "./difference.ts";
import { FORMS } from "./forms.ts";
import { withNotesCounted } from "./notes.ts";
import { strayParts } from "./parts.ts";

/** Where a clean copy is not the redline with this author's tracked changes accepted and their comments removed. */
export function cleanCopyStrays({
  edited,
  clean,
  author,
}: {
  edited: Package;
  clean: Package;
  author: string;
}): Stray[] {
  const comments = commentsOf(edited);
  const owner = { author, comments: new Set(comments.filter((one) => one.author === author).map(({ id }) => id)) };
  const stories = storiesOf(edited);
  addressesOf(edited.name, stories);
  const marked = stories
    .map((story) => ({ ...story, atoms: atomsOf(story.root, owner) }))
    .filter(({ atoms, part }) => clean.has(part) && atoms.some(({ ours }) => ours));
  const wantedAll = withNotesCounted(
    marked.map(({ atoms }) => accepted(atoms).filter(({ ours }) => ours !== "comment")),
  );
  const foundAll = withNotesCounted(marked.map(({ part }) => atomsOf(clean.xml(part))));
  const differences = marked.flatMap(({ name }, at) => {
    const [wanted, found] = [withoutEmptied(wantedAll[at] ?? []), withoutEmptied(foundAll[at] ?? [])];
    // A bookmark or a comment in deleted text passes to the nearest paragraph, so those need only be there.
    const [texts, markers] = [false, true].map((isMarker) =>
      [wanted, found].map((all) => all.filter(({ sort }) => (sort === "marker") === isMarker)),
    ) as [[Atom[], Atom[]], [Atom[], Atom[]]];
    const [was, is] = markers.map((some) =>
      some
        .filter((one) => one.name !== "r")
        .map(({ key }) => key)
        .sort()
        .join(),
    );
    const problem =
      firstDifference(...texts)?.problem ?? (was === is ? undefined : "a bookmark or the anchor of a comment differs");
    return problem ? { where: name, problem: `In the clean copy, ${problem}.` } : [];
  });
  return [
    ...differences,
    ...strayForms({ original: edited, edited: clean }, [FORMS]),
    ...strayBookkeeping({ original: edited, edited: clean }),
    ...othersComments(
      comments.filter((one) => one.author !== author),
      commentsOf(clean),
    ),
    ...strayParts(
      edited,
      clean,
      marked.map(({ part }) => part),
      owner.comments.size > 0,
    ),
  ];
}
