// Writes the gallery in docs/components.md and its picture. Run it after changing a component: npx tsx scripts/gallery.ts
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { blockOf } from "../src/core/components/component.ts";
import { gallerySlides, limitsOf } from "../src/core/components/guide.ts";
import { COMPONENTS } from "../src/core/components/list.ts";
import { createOffice } from "../src/host/office.ts";
import { renderDeck } from "../src/host/render-deck.ts";
import { buildDeck } from "../src/kinds/deck/make/build-deck.ts";
import { Folder } from "../src/store/folder.ts";

const HEADING = "## Gallery\n";
const SHEET = { columns: 3, width: 640, height: 360, gap: 12 };

const WATERFALL = `## Appliances brought most of this year's growth

\`\`\`chart
type: waterfall
title: Items repaired
highlight: Appliances

| Step | Items |
|---|---|
| Last year | 1,050 |
| Appliances | 140 |
| Bicycles | 60 |
| Clothes | 30 |
| Furniture | -40 |
| This year | 1,240 |
\`\`\``;

const inDocs = (name: string) => fileURLToPath(new URL(`../docs/${name}`, import.meta.url));

async function slidePictures(): Promise<Uint8Array[]> {
  const root = await mkdtemp(join(tmpdir(), "handover-gallery-"));
  try {
    await writeFile(
      join(root, "gallery.md"),
      `---\ntitle: A second repair café\n---\n\n${gallerySlides()}\n${WATERFALL}\n`,
    );
    const { bytes } = await buildDeck({
      folder: new Folder(root),
      source: "gallery.md",
      template: null,
      purpose: "final",
    });
    const host = { office: createOffice({ sofficePath: process.env.HANDOVER_SOFFICE }) };
    return (await renderDeck(bytes, "gallery.pptx", { host, signal: new AbortController().signal })).pictures.slice(1);
  } finally {
    await rm(root, { recursive: true });
  }
}

async function contactSheet(pictures: Uint8Array[]): Promise<Buffer> {
  const { columns, width, height, gap } = SHEET;
  const tiles = await Promise.all(pictures.map((picture) => sharp(picture).resize(width, height).toBuffer()));
  const background = "#D5DAE1";
  const joined = await sharp(tiles, { join: { across: columns, shim: gap, background } })
    .png()
    .toBuffer();
  return sharp(joined)
    .extend({ top: gap, bottom: gap, left: gap, right: gap, background })
    .png({ palette: true })
    .toBuffer();
}

const [manual] = (await readFile(inDocs("components.md"), "utf8")).split(HEADING);
const entries = COMPONENTS.map(
  (one) => `### ${one.name}\n\n${one.use} It holds ${limitsOf(one)}.\n\n\`\`\`\`markdown\n${blockOf(one)}\n\`\`\`\`\n`,
);
await writeFile(inDocs("components.md"), [manual + HEADING, ...entries].join("\n"));
await writeFile(inDocs("images/gallery.png"), await contactSheet(await slidePictures()));
