import "./slides.css";
import { ArrowRight } from "lucide-react";
import { memo, use } from "react";
import { snippetOf } from "../../../core/change-snippet.ts";
import { plural } from "../../../core/words.ts";
import type { Slide, SlidePair, SlidePairs } from "../../../kinds/edit/spec/before-and-after.ts";
import { recordUrl } from "../../client/addresses.ts";
import { Empty } from "../../ui/empty.tsx";
import { Notice } from "../../ui/notice.tsx";
import { placeOf } from "./canvas.tsx";
import { Swap } from "./change-text.tsx";
import { type Review, ReviewContext } from "./review-context.ts";

const TONES = { Added: "good", Removed: "bad", Moved: "live", Changed: "warn", Dropped: "quiet" };
type Fate = keyof typeof TONES;

/** What became of a slide in the file as it is. Nothing, for one that no change touches. */
function fatesOf({ before, after, moved, changes }: SlidePair, { byId }: Review): Fate[] {
  if (!before || !after) return [before ? "Removed" : "Added"];
  const taken = changes.flatMap((id) => byId.get(id) ?? []).filter(({ dropped }) => !dropped);
  const fates: Fate[] = moved ? ["Moved"] : [];
  if (taken.some(({ action }) => !moved || action !== "move")) fates.push("Changed");
  return fates.length === 0 && changes.length > 0 ? ["Dropped"] : fates;
}

const keyOf = ({ before, after }: SlidePair) => `${before?.number}:${after?.number}`;

export const SlidesView = memo(({ deck, projectId }: { deck: SlidePairs; projectId: string }) => {
  const review = use(ReviewContext);
  const { side } = review;
  const { pairs, unrendered } = deck;
  const touched = pairs.filter((pair) => fatesOf(pair, review).length > 0);
  const notice = unrendered && <Notice tone="warn">{unrendered} Until then the slides are shown as words.</Notice>;

  if (side !== "changes") {
    const shown = pairs
      .flatMap((pair) => (pair[side] ? { pair, slide: pair[side] } : []))
      .toSorted((one, other) => one.slide.number - other.slide.number);
    if (shown.length === 0) return <Empty title="This deck has no slides" />;
    return (
      <div className="slide-pairs">
        {notice}
        <ol className="whole-deck">
          {shown.map(({ pair, slide }) => (
            <li key={slide.number} {...placeOf(pair.changes)}>
              <Picture slide={slide} projectId={projectId} />
              <p className="row">
                <span className="measure grow">Slide {slide.number}</span>
                <Fates fates={fatesOf(pair, review)} />
              </p>
            </li>
          ))}
        </ol>
      </div>
    );
  }

  return (
    <div className="slide-pairs">
      {notice}
      {touched.map((pair) => (
        <Pair key={keyOf(pair)} pair={pair} projectId={projectId} />
      ))}
      {touched.length === 0 ? (
        <Empty title="Every slide is as it was">Before and After show the whole deck.</Empty>
      ) : (
        pairs.length > touched.length && (
          <p className="hint">
            {plural(pairs.length - touched.length, "other slide is as it was", "other slides are as they were")}.
          </p>
        )
      )}
    </div>
  );
});

function Fates({ fates }: { fates: Fate[] }) {
  return fates.map((fate) => (
    <span key={fate} className="tag" data-tone={TONES[fate]}>
      {fate}
    </span>
  ));
}

function Pair({ pair, projectId }: { pair: SlidePair; projectId: string }) {
  const review = use(ReviewContext);
  const { before, after, changes } = pair;
  const fates = fatesOf(pair, review);
  const isPending = changes.some((id) => review.byId.get(id)?.dropped !== review.dropped.has(id));
  const notes =
    after && (before?.notes ?? "") !== after.notes && snippetOf({ before: before?.notes ?? "", after: after.notes });
  return (
    <div className="slide-pair" data-fate={fates[0]} {...placeOf(changes)}>
      <header className="row">
        <h3 className="clip">{(after ?? before)?.title || "Untitled slide"}</h3>
        <Fates fates={fates} />
        {isPending && <span className="hint clip">Drawn again when you apply</span>}
      </header>
      <Half word="Before" slide={before} projectId={projectId} lacking="Not in the original" />
      <ArrowRight />
      <Half word="After" slide={after} projectId={projectId} lacking="No longer in the deck" />
      {notes && (
        <p className="slide-pair-notes" dir="auto">
          <span className="eyebrow">Notes</span> {notes.lead}
          <Swap {...notes} />
          {notes.tail}
        </p>
      )}
    </div>
  );
}

function Half({
  word,
  slide,
  projectId,
  lacking,
}: {
  word: string;
  slide?: Slide;
  projectId: string;
  lacking: string;
}) {
  return (
    <figure>
      {slide ? <Picture slide={slide} projectId={projectId} /> : <p className="slide-picture lacking">{lacking}</p>}
      <figcaption className="measure">{slide ? `${word} · slide ${slide.number}` : word}</figcaption>
    </figure>
  );
}

function Picture({ slide: { number, title, text, picture }, projectId }: { slide: Slide; projectId: string }) {
  if (picture)
    return (
      <img
        className="slide-picture"
        src={recordUrl(projectId, picture)}
        alt={`Slide ${number}: ${title}`}
        loading="lazy"
      />
    );
  return (
    <p className="slide-picture as-words" dir="auto">
      {text || "This slide has no words."}
    </p>
  );
}
