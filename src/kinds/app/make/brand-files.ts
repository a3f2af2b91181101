import { readFile } from "node:fs/promises";
import type { BrandStyle } from "../../../core/brand.ts";
import { paletteOf } from "../../../core/brand-palette.ts";
import { type Logo, readLogo } from "../../../formats/logo.ts";
import { xml } from "../../../formats/ooxml/xml.ts";

const THEME = "apps/web/src/theme.css";
/** A longer logo cannot be made out in a browser's tab. */
const ICON_RATIO = 1.6;
const ICON_SIDE = 64;

/** The files that a brand changes in a starter, or adds to it. */
export async function brandFiles(
  brand: BrandStyle,
  starter: Map<string, string>,
): Promise<Map<string, string | Uint8Array>> {
  const logo = brand.logo ? await readLogo(await readFile(brand.logo)) : undefined;
  const files = new Map<string, string | Uint8Array>([[THEME, themed(starter.get(THEME) ?? "", brand)]]);
  if (logo) files.set("apps/web/public/logo.png", logo.bytes).set("apps/web/src/ui/Logo.tsx", logoComponent(logo));
  if (logo || brand.colours.length > 0) files.set("apps/web/public/favicon.svg", await favicon(brand, logo));
  return files;
}

/** The accent is also set as text, so it is the main colour as dark as that needs. The exact colours stand beside it. */
function themed(css: string, { colours, fonts }: BrandStyle): string {
  const palette = paletteOf(colours);
  const values = {
    ...(palette && {
      "color-page": `#${palette.page}`,
      "color-ink": `#${palette.ink}`,
      "color-accent": `#${palette.link}`,
    }),
    ...Object.fromEntries(colours.map((hex, index) => [`color-brand-${index + 1}`, hex])),
    ...(fonts.body && { "font-sans": `"${fonts.body}", "Inter Variable", system-ui, sans-serif` }),
    ...(fonts.heading && { "font-display": `"${fonts.heading}", var(--font-sans)` }),
  };
  return Object.entries(values).reduce((text, [name, value]) => {
    const declaration = `  --${name}: ${value};\n`;
    const existing = new RegExp(`^  --${name}: .*\n`, "m");
    return existing.test(text) ? text.replace(existing, declaration) : text.replace(/^}/m, `${declaration}}`);
  }, css);
}

function logoComponent({ suits }: Logo): string {
  const plate = suits === "dark" ? " box-content rounded-control bg-ink px-2.5 py-1.5" : "";
  return `import type { ReactNode } from "react";

/** The brand's logo, which takes the place of an icon. */
export function Logo(_: { icon?: ReactNode }) {
  return <img src="/logo.png" alt="" className="h-7 w-auto max-w-36 object-contain${plate}" />;
}
`;
}

async function favicon({ name, colours }: BrandStyle, logo: Logo | undefined): Promise<string> {
  const palette = paletteOf(colours);
  const tile = (hex = "1C1B19") => xml`<rect width="32" height="32" rx="8" fill="#${hex}"/>`;
  const svg = (content: ReturnType<typeof xml>) =>
    `${xml`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><title>${name}</title>${content}</svg>`.source}\n`;
  if (!logo || Math.max(logo.width / logo.height, logo.height / logo.width) > ICON_RATIO) {
    const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase();
    return svg(
      xml`${tile(palette?.link)}<text x="16" y="23" text-anchor="middle" font-family="sans-serif" font-size="20" font-weight="700" fill="#FFFFFF">${initial}</text>`,
    );
  }
  const { default: sharp } = await import("sharp");
  const icon = await sharp(logo.bytes).resize(ICON_SIDE, ICON_SIDE, { fit: "inside" }).png().toBuffer();
  const ground = tile(logo.suits === "dark" ? palette?.deep : "FFFFFF");
  return svg(
    xml`${ground}<image x="3" y="3" width="26" height="26" href="data:image/png;base64,${icon.toString("base64")}"/>`,
  );
}
