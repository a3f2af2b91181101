import "./deck.css";
import { ChevronLeft, ChevronRight, Maximize } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useEffect, useRef } from "react";
import { useSearchParams } from "react-router";
import type { DeckView } from "../../core/deck-view.ts";
import { plural } from "../../core/words.ts";
import { recordUrl } from "../client/addresses.ts";
import { IconButton } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { reveal, Scroller } from "../ui/scroller.tsx";
import { FindingNote, FindingNotes } from "./finding-note.tsx";
import { findingsIn } from "./findings-in.ts";
import { useFileView } from "./use-file.ts";
import type { ViewerProps } from "./viewer-props.ts";

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
  End: Infinity,
  Home: -Infinity,
};

export default function DeckViewer(props: ViewerProps) {
  return (
    <Loaded query={useFileView<DeckView>(props, "/slides")}>
      {({ slides }) => <Slides {...props} slides={slides} />}
    </Loaded>
  );
}

function Slides({ project, output, at, slides }: ViewerProps & Pick<DeckView, "slides">) {
  const [params, setParams] = useSearchParams();
  const screen = useRef<HTMLDivElement>(null);
  const strip = useRef<HTMLElement>(null);
  const slideIn = (address: URLSearchParams) =>
    slides[(Number(address.get("slide")) || at?.slide || 1) - 1] ?? slides[0];
  const slide = slideIn(params);
  const number = slide?.number ?? 0;

  useEffect(() => {
    const thumbnail = strip.current?.querySelectorAll("button")[number - 1];
    if (strip.current?.contains(document.activeElement)) thumbnail?.focus({ preventScroll: true });
    reveal(thumbnail);
  }, [number]);

  if (!slide) return <Empty title="This deck has no slides" />;
  const findings = findingsIn(project.checks, output.path);
  const findingsOn = (wanted: number) => findings.filter(({ finding }) => finding.at?.slide === wanted);
  // The finding that the address names stands above the viewer already.
  const onWholeDeck = findings.filter(({ finding, key }) => !finding.at?.slide && key !== params.get("finding"));
  const show = (wanted: number) => {
    params.set("slide", String(Math.min(slides.length, Math.max(1, wanted))));
    setParams(params, { replace: true });
  };
  // A held key is quicker than the page is drawn, so each step starts from the address, which changes at once.
  const move = (step: number) => show((slideIn(new URLSearchParams(location.search))?.number ?? 1) + step);
  const turn = (event: KeyboardEvent) => {
    const step = event.key === " " && document.fullscreenElement ? 1 : KEY_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    move(step);
  };
  const tap = ({ clientX }: MouseEvent) => {
    if (document.fullscreenElement) move(clientX < innerWidth / 4 ? -1 : 1);
  };
  const present = () => screen.current?.requestFullscreen().then(() => screen.current?.focus());

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: arrow keys turn the slides from any control within
    <div className="deck" onKeyDown={turn}>
      <FindingNotes label="Findings on the whole deck" findings={onWholeDeck} />
      <Scroller className="filmstrip" label="Slides" tabIndex={-1} ref={strip}>
        {slides.map((each) => {
          const count = findingsOn(each.number).length;
          return (
            <button
              key={each.number}
              type="button"
              aria-current={each === slide}
              tabIndex={each === slide ? 0 : -1}
              onClick={() => show(each.number)}
            >
              <span className="measure">{each.number}</span>
              <img src={recordUrl(project.id, each.picture)} alt={each.title} loading="lazy" />
              {count > 0 && (
                <span className="flag" role="img" aria-label={plural(count, "finding")}>
                  {count}
                </span>
              )}
            </button>
          );
        })}
      </Scroller>
      {/* biome-ignore lint/a11y: the keys that do the same are handled above */}
      <div className="slide" ref={screen} tabIndex={-1} onClick={tap}>
        <img src={recordUrl(project.id, slide.picture)} alt={`Slide ${number}: ${slide.title}`} />
      </div>
      <Scroller className="slide-notes" label="Notes and findings">
        <div className="row">
          <span className="eyebrow grow" aria-live="polite">
            Slide {number} of {slides.length}
          </span>
          <IconButton label="Previous slide" icon={ChevronLeft} onClick={() => move(-1)} />
          <IconButton label="Next slide" icon={ChevronRight} onClick={() => move(1)} />
          {document.fullscreenEnabled && <IconButton label="Full screen" icon={Maximize} onClick={present} />}
        </div>
        {findingsOn(number).map((placed) => (
          <FindingNote key={placed.key} placed={placed} />
        ))}
        <p className={slide.notes ? "speaker-notes" : "muted"}>{slide.notes || "No speaker notes on this slide."}</p>
      </Scroller>
    </div>
  );
}
