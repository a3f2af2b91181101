// Renders the cover of each built-in theme. Run it after changing one: npx tsx scripts/theme-previews.ts
import { writeFile } from "node:fs/promises";
import { THEMES } from "../src/core/themes.ts";
import { themeFile } from "../src/formats/deck/design/built-in.ts";
import { createOffice } from "../src/host/office.ts";
import { renderCover } from "../src/kinds/deck/template.ts";

const host = { office: createOffice({ sofficePath: process.env.HANDOVER_SOFFICE }) };
for (const { id } of THEMES) {
  await writeFile(themeFile(`${id}.png`), await renderCover(id, { host, signal: new AbortController().signal }));
}
