import { z } from "zod";

export const MAX_BRAND_COLOURS = 6;
export const MAX_TONE_CHARACTERS = 2000;
/** Stands for a brand's name where a project is to have none. */
export const NO_BRAND = "none";

export const BrandNameSchema = z
  .string()
  .trim()
  .min(1)
  .max(80)
  .regex(/^\P{Cc}*$/u, "must be one line")
  .refine((name) => name.toLowerCase() !== NO_BRAND, "is the word for no brand");

/** Takes hex as people copy it, and gives #1F5FD6. */
export const BrandColourSchema = z
  .string()
  .trim()
  .regex(/^#?([\da-fA-F]{3}){1,2}$/, "must be a colour in hex, such as #1F5FD6")
  .overwrite(
    (hex) =>
      `#${hex
        .replace("#", "")
        .replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3")
        .toUpperCase()}`,
  );

/** It is written into XML and CSS, so it holds nothing that means something there. */
export const FontNameSchema = z
  .string()
  .trim()
  .max(60)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._+()-]*$/u, "must be the name of one font, such as Georgia");

export const BrandValuesSchema = z.object({
  name: BrandNameSchema,
  colours: z.array(BrandColourSchema).max(MAX_BRAND_COLOURS).describe("The first is the main one."),
  fonts: z.strictObject({ heading: FontNameSchema.optional(), body: FontNameSchema.optional() }),
  tone: z.string().trim().max(MAX_TONE_CHARACTERS).describe("How its texts should sound."),
});
export type BrandValues = z.infer<typeof BrandValuesSchema>;

export const BrandFileKeySchema = z.enum(["logo", "deckTemplate", "wordTemplate"]);
export type BrandFileKey = z.infer<typeof BrandFileKeySchema>;

/** What the kinds are told of a brand. `logo` is the path of a PNG. */
export type BrandStyle = BrandValues & { logo?: string };

/** A brand with the places of its files: paths on disk, or names of a project's records. */
export type BrandKit = BrandValues & Partial<Record<BrandFileKey, string>>;

const upload = z.string().nullable().describe("The id of an upload, or null to remove it.");

/** What is left out stays as it is. */
export const BrandChangeSchema = z
  .strictObject({
    ...BrandValuesSchema.shape,
    default: z.boolean().describe("Whether projects take it unless they choose otherwise."),
    logo: upload,
    deckTemplate: upload,
    wordTemplate: upload,
  })
  .partial();
export type BrandChange = z.infer<typeof BrandChangeSchema>;

export const BrandFileSchema = z.object({
  name: z.string(),
  previewUrl: z.string(),
  upload: z.string().optional().describe("The id to save it by, until it is saved."),
  suits: z.enum(["light", "dark", "both"]).optional().describe("The backgrounds on which a logo can be seen."),
});
export type BrandFile = z.infer<typeof BrandFileSchema>;
export type LogoGround = NonNullable<BrandFile["suits"]>;

const file = BrandFileSchema.nullable();

export const BrandDesignSchema = BrandValuesSchema.extend({ logo: file, deckTemplate: file, wordTemplate: file });
export type BrandDesign = z.infer<typeof BrandDesignSchema>;

export const BrandSchema = BrandDesignSchema.extend({
  id: z.string(),
  default: z.boolean(),
  fault: z.string().optional().describe("Why it cannot be read."),
});
export type Brand = z.infer<typeof BrandSchema>;

/** A brand as a template shows it. `notes` say what could not be taken. */
export const BrandDraftSchema = BrandDesignSchema.extend({ notes: z.array(z.string()) });
export type BrandDraft = z.infer<typeof BrandDraftSchema>;

export const BLANK_BRAND: BrandValues = { name: "My brand", colours: [], fonts: {}, tone: "" };

/** Whether it says anything of how work looks, apart from its templates. */
export function hasOwnLook({ colours, fonts, logo }: BrandStyle): boolean {
  return colours.length > 0 || Boolean(fonts.heading || fonts.body || logo);
}
