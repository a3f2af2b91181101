import type { z } from "zod";
import type { BrandStyle } from "../core/brand.ts";
import type { Contract } from "../core/contract.ts";
import type { HouseStyle, TemplateSlot } from "../core/house-style.ts";
import type { OutputKind } from "../core/output.ts";
import type { Report } from "../core/report.ts";
import type { Source } from "../core/source.ts";
import type { PictureHome } from "../formats/picture-address.ts";
import type { Host } from "../host/host.ts";
import type { NamedBytes } from "../library/brands.ts";
import type { Records } from "../store/records.ts";
import type { StoredFiles } from "../store/stored-files.ts";
import type { PreviewRunner, PreviewServices } from "./previews.ts";

/** How finished work is looked at, converted and reported on. A kind loads heavy code only when it is called. */
export interface Delivering<Of extends Contract = Contract> {
  /** Where on disk a file lies that was built from the snapshot and is not in it. */
  locate?(path: string, context: StoredFiles): Promise<string | null>;
  /** Without it, the finish report speaks of "the work". */
  report?: Reporting<Of>;
  conversions?: Conversion[];
  views?: View[];
  /** What a thumbnail calls this kind's work where no extension tells, as with a folder. */
  thumbnailKind?: OutputKind;
  /** A file's words without their markup, for a thumbnail that has no picture. Null for a file of another kind. */
  plainText?(path: string, read: () => Promise<Buffer>): Promise<string | null>;
  templates?: Templates;
  /** The colours, in hex, of charts and components in Markdown. The page shows one design, so one kind gives this. */
  accents?(style: HouseStyle): Promise<string[]>;
  /** A project has one live preview, so one kind gives this. */
  previews?(services: PreviewServices): PreviewRunner;
}

export type Reporting<Of> = {
  /** As in "The deck is finished". */
  subject: string;
  /** Raised as a Signal when nothing is missing from work that `gather` found. */
  notice?: string;
  /** Asked after every run, whatever the contracts. Null where the files hold no such work. */
  gather?(context: ReportContext<Of>): Promise<ReportPart | null>;
};

export type ReportContext<Of> = StoredFiles & {
  /** The run's first contract of this kind. */
  contract: Of | undefined;
  projectId: string;
  startedAt: string;
  previews: PreviewRunner;
  /** The run is in Full Auto, and its process outlives it. */
  mayStartPreview: boolean;
  signal: AbortSignal;
};

export type ReportPart = Partial<Pick<Report, "runIt" | "tested" | "missing">>;

export type Tools = { host: Host; signal: AbortSignal };

export type Conversion = {
  /** The extension of the result, and the value of `--to`. */
  to: string;
  /** Extensions. Without them it gets every file that no other conversion names, and refuses what it cannot read. */
  from?: string[];
  /** For one that gets only those files which it knows by their content, ahead of any other. */
  claims?(file: string): Promise<boolean>;
  /** Its name in the download menu, and the extensions of the files for which it stands there. */
  menu?: { label: string; from: string[] };
  /** The template that the result is set in. */
  slot?: TemplateSlot;
  /** It takes no template, but a brand's colours all the same. */
  showsBrand?: true;
  convert(file: string, options: ConvertOptions): Promise<Converted>;
};

export type ConvertOptions = Tools &
  Partial<HouseStyle> & {
    /** Where the file's pictures may come from, and its path in there. By default, its own folder. */
    within?: PictureHome;
    sources?: Source[];
  };

/** `notes` say what was left out. */
export type Converted = { bytes: Uint8Array; notes: string[] };

/** What a viewer needs of a file that a browser cannot show: `GET /api/studio/projects/:id/<name>?path=`. */
export type View = {
  name: string;
  summary: string;
  schema: z.ZodType;
  render(bytes: Uint8Array, fileName: string, tools: ViewTools): Promise<unknown>;
};

/** `read` gives another file of the same revision. */
export type ViewTools = Tools & { records: Records; read(path: string): Promise<Buffer> };

/** A template is a file's path, or the id of a built-in theme. */
export type Templates = {
  /** Which of a project's templates is this kind's. */
  slot: TemplateSlot;
  /** As in "it is for slide decks". */
  suits: string;
  /** Throws a HandoverError unless work can be built on it. */
  validate(template: string, name: string): Promise<void>;
  /** A sample in its design, as PNG. */
  preview(template: string, tools: Tools): Promise<Uint8Array>;
  /** The brand that a template file shows. */
  brandIn(template: string, name: string): Promise<FoundBrand>;
  /** A template file for a brand that has none, where the kind applies a brand that way. */
  fromBrand?(brand: BrandStyle): Promise<NamedBytes>;
};

/** `colours` are in hex, and `logos` are the pictures that may be one. In both, the likeliest comes first. */
export type FoundBrand = { colours: string[]; fonts: BrandStyle["fonts"]; logos: NamedBytes[] };
