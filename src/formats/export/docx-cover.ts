import { type FileChild, Footer, Header, ImageRun, type ISectionOptions, Paragraph } from "docx";
import type { Picture } from "../picture.ts";
import { type Artwork, COVER_SHAPE } from "./artwork.ts";
import type { BlockWriter } from "./docx-blocks.ts";
import { MARGIN, PAPERS, TWIPS_PER_PIXEL } from "./docx-styles.ts";
import type { Manuscript } from "./manuscript.ts";
import { fitted } from "./pictures.ts";

/** In pixels, as in print.css. */
const LOGO = { cover: { width: 220, height: 56 }, header: { width: 150, height: 32 } };
const BELOW_PICTURE = 1000;
const NO_HEIGHT = { before: 0, after: 0, line: 20, lineRule: "exact" } as const;

/** A page of its own, with the title under the picture and the logo at its foot. */
export function coverSection({ paper, cover }: Manuscript, artwork: Artwork, title: FileChild[]): ISectionOptions {
  const size = PAPERS[paper];
  const width = Math.ceil(size.width / TWIPS_PER_PIXEL);
  const corner = { relative: "page", offset: 0 } as const;
  const picture = artwork.cover && [
    new ImageRun({
      ...imageOf(artwork.cover),
      transformation: { width, height: Math.round(width * COVER_SHAPE) },
      floating: { horizontalPosition: corner, verticalPosition: corner, behindDocument: true, zIndex: 1 },
      decorative: !cover?.picture,
      altText: { name: "Cover", description: cover?.picture?.alt ?? "" },
    }),
  ];
  const top = Math.round(size.width * COVER_SHAPE) + BELOW_PICTURE;
  return {
    properties: { page: { size, margin: { top, bottom: MARGIN, left: MARGIN, right: MARGIN, footer: MARGIN } } },
    footers: { default: new Footer({ children: [logoLine(artwork.logo, "cover")] }) },
    children: [new Paragraph({ spacing: NO_HEIGHT, children: picture }), ...title],
  };
}

/** The cover in a template, whose first page has its own artwork. */
export function titlePage({ cover }: Manuscript, writer: BlockWriter, title: FileChild[]): FileChild[] {
  const children = cover?.picture ? writer.runs.all([{ type: "image", ...cover.picture }]) : [];
  const above = new Paragraph({ style: "Figure", spacing: { after: children.length > 0 ? 600 : 2400 }, children });
  return [above, ...title, new Paragraph({ pageBreakBefore: true, spacing: NO_HEIGHT })];
}

export function headerWith(logo: Picture): Header {
  return new Header({ children: [logoLine(logo, "header")] });
}

function logoLine(logo: Picture | undefined, place: keyof typeof LOGO): Paragraph {
  const altText = { name: "Logo", description: "Logo" };
  return new Paragraph({
    style: "Footer",
    alignment: place === "header" ? "right" : "left",
    children: logo && [new ImageRun({ ...imageOf(logo), transformation: fitted(logo, LOGO[place]), altText })],
  });
}

const imageOf = ({ type, bytes }: Picture) => ({ type: type as "png" | "jpg", data: bytes });
