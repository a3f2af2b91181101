import { plural } from "../../../../core/words.ts";
import { wordPackageFaults } from "../../../../formats/docx/package-faults.ts";
import { ownInThread } from "../../../../formats/in-thread.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { deckPackageFaults } from "../../../../formats/pptx/package-faults.ts";
import { workbookPackageFaults } from "../../../../formats/xlsx/package-faults.ts";
import type { Format } from "../../spec/files.ts";
import { type Fault, type Sorted, sortFaults, type Versions } from "./fault.ts";

export const SOUND_PACKAGE = { id: "edit.package", claim: "The changes did not damage the file" };

const INSPECTORS = { word: wordPackageFaults, slides: deckPackageFaults, sheets: workbookPackageFaults };

export function packageFaultsOf(format: Format, versions: Versions, signal: AbortSignal) {
  return ownInThread(import.meta.url, comparePackages, [format, versions], signal);
}

export function comparePackages(format: Format, { path, original, edited }: Versions): Sorted & { measured: string } {
  const [before, after] = [openPackage(original, path), openPackage(edited, path)];
  const fix = "Undo the change that caused it, and make it in another way.";
  const faultsOf = (file: Package): Fault[] =>
    INSPECTORS[format](file).map((problem) => ({ key: problem, finding: { at: { path }, problem, fix } }));
  const [known, found] = [faultsOf(before), faultsOf(after)];
  // The copy of a slide has the faults of its model, under the next name of the same series.
  const unnumbered = ({ key }: Fault) => key.replace(/^(\S*?)\d+(?=\.\w+ )/, "$1");
  const sorts = new Set(known.map(unnumbered));
  const isOfNewPart = ({ key }: Fault) => !before.has(key.slice(0, key.indexOf(" ")));
  const copied = found.filter(
    (fault) => unnumbered(fault) !== fault.key && isOfNewPart(fault) && sorts.has(unnumbered(fault)),
  );
  return { ...sortFaults([...known, ...copied], found), measured: plural(after.parts().length, "part") };
}
