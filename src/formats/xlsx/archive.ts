import { TransformStream } from "node:stream/web";
import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { SaxesParser } from "saxes";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { FILE_LIMITS, refuseOverBytes } from "../limits.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { damaged, type Package } from "../ooxml/package.ts";

/** The parts that grow with a workbook's rows. They are read as streams, or not at all. */
const LONG_PARTS = /(?:worksheets\/[^/]+|sharedStrings|calcChain|pivotCacheRecords\d*|externalLink\d+)\.xml$/i;

/** Elements are named without their prefix. */
export type XmlListener = {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(name: string): void;
};

/** A workbook's package, whose long parts stay packed. */
export class Archive {
  readonly file: Package;
  /** The size of the long parts, once unpacked. */
  readonly longBytes: number;
  readonly #entries: Map<string, FileEntry>;

  private constructor(file: Package, entries: FileEntry[], longBytes: number) {
    this.longBytes = longBytes;
    this.file = file;
    this.#entries = new Map(entries.map((entry) => [entry.filename, entry]));
  }

  static async open(name: string, bytes: Uint8Array): Promise<Archive> {
    const file = openPackage(bytes, name, LONG_PARTS);
    const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false });
    const entries = await zip.getEntries().catch((error) => {
      throw damaged(name, `it cannot be unpacked (${messageOf(error)})`);
    });
    const long = entries.filter(({ filename }) => LONG_PARTS.test(filename));
    const size = long.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    refuseOverBytes(name, size, FILE_LIMITS.sheetXmlBytes, "sheets once unpacked");
    return new Archive(
      file,
      entries.filter((entry) => !entry.directory),
      size,
    );
  }

  /** A part's text, piece by piece. */
  async *text(part: string): AsyncGenerator<string> {
    const entry = this.#entries.get(part);
    if (!entry) throw damaged(this.file.name, `its part ${part} is missing`);
    let fail: (error: unknown) => void = () => {};
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      start(controller) {
        fail = (error) => controller.error(error);
      },
    });
    entry
      .getData(writable, { preventClose: true })
      .then(() => writable.close())
      .catch((error) => fail(error));
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    try {
      for await (const bytes of readable) {
        decoder ??= new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8");
        yield decoder.decode(bytes, { stream: true });
      }
    } catch (error) {
      throw damaged(this.file.name, `${part} cannot be unpacked (${messageOf(error)})`);
    }
  }

  /** Parses a part, and pauses after each piece so that the caller can take what the listener has gathered. */
  async *parse(part: string, listener: XmlListener): AsyncGenerator<void> {
    const parser = new SaxesParser({ xmlns: false, position: false });
    const local = (name: string) => name.slice(name.indexOf(":") + 1);
    parser.on("opentag", ({ name, attributes }) => listener.open(local(name), attributes));
    parser.on("text", (text) => listener.text(text));
    parser.on("cdata", (text) => listener.text(text));
    parser.on("closetag", ({ name }) => listener.close(local(name)));
    try {
      for await (const text of this.text(part)) {
        parser.write(text);
        yield;
      }
      parser.close();
    } catch (error) {
      if (error instanceof HandoverError) throw error;
      throw damaged(this.file.name, `${part} is not well-formed XML (${messageOf(error)})`);
    }
  }
}
