import "./brand-preview.css";
import { type ReactNode, useState } from "react";
import type { BrandDesign, BrandFile } from "../../../core/brand.ts";
import { lookOf } from "./look.ts";

const BARS = [
  [38, 26, 14],
  [52, 33, 20],
  [70, 41, 24],
  [94, 48, 31],
];

/** Sketches of a deck, a document and an app, which follow each keystroke. A template is shown as it really renders. */
export function BrandPreview({ brand }: { brand: BrandDesign }) {
  const { name, logo, deckTemplate, wordTemplate } = brand;
  const mark = logo && <img className="sketch-logo" src={logo.previewUrl} alt="" />;
  return (
    <section className="brand-preview" aria-label="Preview" data-logo={logo?.suits} style={lookOf(brand)}>
      <Sketch caption="Deck" template={deckTemplate} className="sketch-deck">
        <div className="sketch-cover">
          {mark}
          <b>The year ahead, and what we ask of the board</b>
          <span>{name}</span>
          <i />
        </div>
      </Sketch>
      {!deckTemplate && (
        <Sketch caption="Slide" className="sketch-deck">
          <div className="sketch-slide">
            <b>Every line grew, and the first grew fastest</b>
            <Bars />
            <footer>{mark}</footer>
          </div>
        </Sketch>
      )}
      <Sketch caption="Document" template={wordTemplate} className="sketch-document">
        <div className="sketch-page">
          {mark}
          <b>A second site, opened in spring</b>
          <p>Demand has outgrown the first site. This paper sets out the choices, and recommends one of them.</p>
          <strong>What it will take</strong>
          <p>The lease, the people and the fitting out can all be had within the present budget.</p>
          <blockquote>The board is asked to approve the lease.</blockquote>
          <Bars />
        </div>
      </Sketch>
      <Sketch caption="App" className="sketch-app">
        <div className="sketch-screen">
          <header>
            {mark}
            <b className="clip">Bookings</b>
          </header>
          <b>Good morning</b>
          <p>Rooms that are free today.</p>
          {["Harbour room", "Garden room", "The loft"].map((room) => (
            <div key={room}>
              {room}
              <u>Details</u>
            </div>
          ))}
          <span>Book a room</span>
        </div>
      </Sketch>
    </section>
  );
}

type SketchProps = { caption: string; className: string; template?: BrandFile | null; children: ReactNode };

function Sketch({ caption, className, template, children }: SketchProps) {
  return (
    <figure className={className}>
      <div className="sketch" aria-hidden={!template}>
        {template ? <Rendered key={template.previewUrl} template={template} /> : children}
      </div>
      <figcaption className="hint clip">{template ? `${caption}, in ${template.name}` : caption}</figcaption>
    </figure>
  );
}

function Rendered({ template: { name, previewUrl } }: { template: BrandFile }) {
  const [state, setState] = useState<"drawing" | "shown" | "failed">("drawing");
  return (
    <div className="sketch-rendered">
      {state === "drawing" && "Drawing a sample…"}
      {state === "failed" ? (
        "No preview. It needs LibreOffice."
      ) : (
        <img
          src={previewUrl}
          alt={`A sample in ${name}`}
          onLoad={() => setState("shown")}
          onError={() => setState("failed")}
        />
      )}
    </div>
  );
}

function Bars() {
  return (
    <div className="sketch-bars">
      {BARS.map((group) => (
        <span key={group.join()}>
          {group.map((height, series) => (
            <i key={height} style={{ height: `${height}%`, background: `var(--brand-${series + 1})` }} />
          ))}
        </span>
      ))}
    </div>
  );
}
