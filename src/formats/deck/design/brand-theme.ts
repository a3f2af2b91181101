import { readFile } from "node:fs/promises";
import type { BrandStyle } from "../../../core/brand.ts";
import { type Palette, paletteOf, TEXT_CONTRAST } from "../../../core/brand-palette.ts";
import { colourOfHex, contrast } from "../../../core/colour.ts";
import { type Box, inset, right } from "../../../core/geometry.ts";
import { DEFAULT_THEME } from "../../../core/themes.ts";
import { ownInThread } from "../../in-thread.ts";
import { type Logo, readLogo } from "../../logo.ts";
import { type Definition, type Page, readDefinition, templateOf, themeColour } from "./built-in.ts";
import { BRAND_SCHEME } from "./theme-part.ts";

const PAGE = { width: 960, height: 540 };
/** The colour of the theme's dots and rules, which in a brand may be one that is lost on their ground. */
const MARKS = "accent3";
const COVER_LOGO = { y: 52, width: 190, height: 48 };
const FOOT_LOGO = { width: 100, height: 20 };

/** The default theme in a brand's colours and fonts and with its logo, as a template file. */
export async function brandTemplate(brand: BrandStyle): Promise<{ name: string; bytes: Uint8Array }> {
  const logo = brand.logo ? await readLogo(await readFile(brand.logo)) : undefined;
  return { name: "theme.pptx", bytes: await ownInThread(import.meta.url, writeBrandTemplate, [brand, logo]) };
}

export async function writeBrandTemplate(brand: BrandStyle, logo: Logo | undefined): Promise<Uint8Array> {
  const base = await readDefinition(DEFAULT_THEME);
  const body = brand.fonts.body ?? base.fonts.body;
  const theme = recoloured(
    { ...base, name: BRAND_SCHEME, fonts: { heading: brand.fonts.heading ?? body, body } },
    brand,
  );
  return templateOf(logo ? withLogo(theme, logo, brand.name) : theme).toBytes();
}

function recoloured(theme: Definition, brand: BrandStyle): Definition {
  const palette = paletteOf(brand.colours);
  if (!palette) return theme;
  const colours: Definition["colours"] = {
    ...Object.fromEntries(palette.accents.map((hex, index) => [`accent${index + 1}`, hex])),
    ...{ dk1: palette.ink, lt1: "FFFFFF", dk2: palette.deep, lt2: palette.tint },
    ...{ hlink: palette.link, folHlink: palette.muted },
  };
  const bright = palette.accents.indexOf(palette.highlight);
  const cover = refilled(theme.cover, MARKS, bright < 0 ? "bg2" : `accent${bright + 1}`);
  const section = legible(theme.section, palette);
  return { ...theme, colours, cover, section: refilled(section, MARKS, section.title.colour.scheme ?? MARKS) };
}

/** A divider's text lies on the main colour. */
function legible(section: Page, { accents: [main = ""], deep }: Palette): Page {
  const reads = (ink: string) => contrast(colourOfHex(ink), colourOfHex(main)) >= TEXT_CONTRAST;
  if (reads("FFFFFF")) return section;
  if (reads(deep)) return inked(section, "tx2", "tx2");
  // Neither white nor dark text can be read on this colour, so it changes places with the artwork's.
  return { ...refilled(section, "tx2", "accent1"), background: themeColour("tx2") };
}

function refilled(page: Page, from: string, to: string): Page {
  const shapes = page.shapes.map((shape) => (shape.fill.scheme === from ? { ...shape, fill: themeColour(to) } : shape));
  return { ...page, shapes };
}

function inked(page: Page, title: string, text: string): Page {
  return {
    ...page,
    title: { ...page.title, colour: themeColour(title) },
    text: { ...page.text, colour: themeColour(text) },
  };
}

function withLogo(theme: Definition, logo: Logo, name: string): Definition {
  const { content } = theme;
  const cover = logo.suits === "light" ? onWhite(theme.cover) : theme.cover;
  const placed = (box: Box) => ({ box, picture: logo, description: `${name} logo` });
  const size = fitted(logo, FOOT_LOGO);
  // A white logo needs a dark plate on a white slide.
  const margin = logo.suits === "dark" ? 8 : 0;
  const { box: number } = content.number;
  const foot = { ...size, x: right(number) - margin - size.width, y: number.y + 2 + (number.height - size.height) / 2 };
  const plate = { box: inset(foot, -margin, -margin / 2), fill: themeColour("tx2"), alpha: 1 };
  const shift = size.width + 2 * margin + 16;
  return {
    ...theme,
    cover: { ...cover, logo: placed({ ...fitted(logo, COVER_LOGO), x: cover.title.box.x, y: COVER_LOGO.y }) },
    content: {
      ...content,
      shapes: margin ? [...content.shapes, plate] : content.shapes,
      logo: placed(foot),
      number: { ...content.number, box: { ...number, x: number.x - shift } },
      footer: { ...content.footer, box: { ...content.footer.box, width: content.footer.box.width - shift } },
    },
  };
}

/** For a dark logo. The cover's colour stays behind its artwork. */
function onWhite(cover: Page): Page {
  const x = Math.min(
    PAGE.width,
    ...cover.shapes.map(({ box }) => box.x).filter((left) => left >= right(cover.title.box)),
  );
  const shapes = cover.shapes.map((shape) => (shape.box.x < x ? { ...shape, fill: themeColour("accent1") } : shape));
  const panel = { box: { x, y: 0, width: PAGE.width - x, height: PAGE.height }, fill: cover.background, alpha: 1 };
  return { ...inked(cover, "tx2", "folHlink"), background: themeColour("bg1"), shapes: [panel, ...shapes] };
}

function fitted({ width, height }: Logo, room: { width: number; height: number }) {
  const scale = Math.min(room.width / width, room.height / height);
  return { width: width * scale, height: height * scale };
}
