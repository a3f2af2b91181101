import { isPictureType } from "../../core/picture-names.ts";
import { TRANSCRIBED_MARK } from "../../core/stored-marks.ts";
import { truncate } from "../../core/words.ts";
import type { SourceStore } from "../../sources/source-store.ts";
import { ATTACHED_PICTURES, UNSEEN_PICTURE } from "./prompts.ts";

const LONGEST_DESCRIPTION = 240;

/** Which pictures a writer can place, and what a vision model saw in each. Empty when there are none. */
export async function describePictures(sources: SourceStore): Promise<string> {
  const pictures = (await sources.list()).filter((source) => source.kind === "attachment" && isPictureType(source));
  const lines = await Promise.all(
    pictures.map(async (source) => {
      const [first] = (await sources.parts(source)) ?? [];
      const seen = first?.text.replace(TRANSCRIBED_MARK, "").replace(/\s+/g, " ").trim();
      return `- ${source.address}: ${seen ? JSON.stringify(truncate(seen, LONGEST_DESCRIPTION)) : UNSEEN_PICTURE}`;
    }),
  );
  return lines.length > 0 ? [ATTACHED_PICTURES, ...lines].join("\n") : "";
}
