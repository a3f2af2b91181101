import { posix } from "node:path";
import {
  CONTENT_TYPES,
  type Relationship,
  ROOT,
  referencesIn,
  relationshipsPartOf,
} from "../../../../formats/ooxml/package.ts";
import { UNCHANGED } from "../../addresses/sheets/layout.ts";
import type { Reach } from "../../addresses/sheets/reach.ts";
import type { Workbook } from "../../addresses/sheets/workbook.ts";
import { differingEntries, type Stray } from "../scope.ts";
import type { ListedSheet } from "./account.ts";
import { anchorDifference, isAnchorLine, vmlDifference } from "./anchors.ts";
import type { Evidence } from "./cells.ts";
import { CommonLines } from "./common-lines.ts";
import { chartDifference, pivotCacheDifference, tableDifference } from "./data-parts.ts";
import { hasLostCells, isSameFormula } from "./same-formula.ts";
import { frameDifference } from "./sheet-frame.ts";
import { TreeComparison } from "./trees.ts";
import { staleChainEntry, stringsDifference, stylesDifference, workbookDifference } from "./workbook-parts.ts";

/** Follows the relationships of both files side by side, so that each part is held against the one that it comes from. */
export class PartComparison {
  readonly #evidence: Evidence;
  readonly #reach: Reach;
  readonly #strays: Stray[] = [];
  /** The entries of the edited file that were compared. */
  readonly #compared = new Set<string>();

  constructor(evidence: Evidence, reach: Reach) {
    this.#evidence = evidence;
    this.#reach = reach;
  }

  strays(): Stray[] {
    const { original, edited, account } = this.#evidence;
    this.#compareRelationships(ROOT, ROOT);
    for (const [index, home] of account.sheets.entries()) {
      const sheet = edited.sheets[index];
      if (!sheet?.part) continue;
      const [before, after] = [home.origin && original.worksheet(home.origin), edited.worksheet(sheet)];
      this.#compared.add(sheet.part);
      this.#report(
        home.name,
        frameDifference(before, after, account.passageTo(home), CommonLines.of(UNCHANGED, home.layout)),
      );
      this.#compareRelationships(home.origin?.part, sheet.part, home);
    }
    this.#compareTheRest();
    return this.#strays;
  }

  #compareRelationships(from: string | undefined, to: string, home?: ListedSheet): void {
    const { original, edited, account } = this.#evidence;
    const listed = ({ file, sheets, main }: Workbook, part: string | undefined) =>
      (part === undefined ? [] : file.relationships(part)).filter(
        ({ target }) => part !== main || !sheets.some((sheet) => sheet.part === target),
      );
    const later = new Map(listed(edited, to).map((relationship) => [relationship.id, relationship]));
    const passage = account.passageTo(home);
    this.#compared.add(relationshipsPartOf(to));
    for (const before of listed(original, from)) {
      const after = later.get(before.id);
      const { type, kind, target, external } = before;
      if (after?.type !== type) {
        if (!this.#mayGo(before, to, home)) this.#report(to, `its link to ${target} is gone`);
        continue;
      }
      later.delete(after.id);
      if (kind === "hyperlink" && target.startsWith("#")) {
        const [one, other] = [target.slice(1), after.target.slice(1)];
        if (!hasLostCells(one, passage) && !isSameFormula(one, other, passage))
          this.#report(to, `its link to ${target} leads elsewhere`);
      } else if (external || after.external || !original.file.has(target) || !edited.file.has(after.target)) {
        const isLost = !external && original.file.has(target) !== edited.file.has(after.target);
        if (isLost || target !== after.target || external !== after.external)
          this.#report(to, `its link to ${target} leads elsewhere`);
      } else this.#comparePart(kind, target, after.target, home);
    }
    for (const { target } of later.values()) this.#report(to, `its link to ${target} is new`);
  }

  /** The chain of calculation is made anew by Excel, and a link goes with its deleted cell. */
  #mayGo({ kind, id }: Relationship, part: string, home: ListedSheet | undefined): boolean {
    const { edited } = this.#evidence;
    const sheet = edited.sheets.find((one) => one.part === part);
    if (kind !== "hyperlink" || !sheet || !home) return kind === "calcChain";
    return !referencesIn(edited.worksheet(sheet).root).some((reference) => reference.id === id);
  }

  #comparePart(kind: string, from: string, to: string, holder: ListedSheet | undefined): void {
    const { original, edited } = this.#evidence;
    const home = kind === "pivotCacheDefinition" ? undefined : holder;
    const isOwnCopy = home?.id.startsWith("c") && kind !== "image";
    if (from !== to && !isOwnCopy) this.#report(to, `it stands in for ${from}`);
    if (this.#compared.has(to) && isOwnCopy) this.#report(to, "it belongs to two sheets");
    if (this.#compared.has(to)) return;
    this.#compared.add(to);
    if (original.file.contentType(from) !== edited.file.contentType(to)) this.#report(to, "its type has changed");
    this.#report(home ? `${home.name}, ${posix.basename(to)}` : to, this.#differenceIn(kind, from, to, home));
    this.#compareRelationships(from, to, home);
  }

  #differenceIn(kind: string, from: string, to: string, home: ListedSheet | undefined): string | undefined {
    const { original, edited, account } = this.#evidence;
    const [passage, lines] = [account.passageTo(home), CommonLines.of(UNCHANGED, home?.layout ?? UNCHANGED)];
    const setting = { edited, reach: this.#reach, home, passage, lines };
    const trees = () => ({ before: original.xml(from), after: edited.xml(to) });
    const isSame = Buffer.compare(original.file.bytes(from), edited.file.bytes(to)) === 0;
    switch (kind) {
      case "officeDocument":
        return workbookDifference(this.#evidence);
      case "chart":
      case "chartEx":
        return chartDifference(trees(), setting);
      case "table":
        return tableDifference(trees(), setting);
      case "pivotCacheDefinition":
        return pivotCacheDifference(trees(), setting);
      case "vmlDrawing":
        return vmlDifference({ before: original.text(from), after: edited.text(to) }, passage, lines);
      case "drawing":
        return (
          new TreeComparison(passage, lines, { skips: isAnchorLine }).difference(trees()) ??
          anchorDifference(trees(), lines)
        );
      case "comments":
      case "threadedComment":
      case "pivotTable":
      case "ctrlProp":
        return new TreeComparison(passage, lines).difference(trees());
      case "styles":
        return isSame ? undefined : stylesDifference(this.#evidence, trees());
      case "sharedStrings":
        return isSame ? undefined : stringsDifference(this.#evidence, from);
      case "calcChain": {
        const stale = staleChainEntry(original, from) ? undefined : staleChainEntry(edited, to);
        return isSame ? stale && `it lists ${stale}, which has no formula` : "its content has changed";
      }
      default:
        return isSame ? undefined : "its content has changed";
    }
  }

  /** What no relationship leads to keeps its bytes, and only what a removed sheet led to may be gone. */
  #compareTheRest(): void {
    const { original, edited } = this.#evidence;
    const files = { original: original.file, edited: edited.file };
    const differing = differingEntries(files);
    const linked = new Set([...original.file.reachable()].flatMap((part) => [part, relationshipsPartOf(part)]));
    const hasOtherParts = differing.some((entry) => original.file.has(entry) !== edited.file.has(entry));
    for (const entry of differing) {
      const isExplained =
        entry === CONTENT_TYPES
          ? hasOtherParts || this.#evidence.account.isReordered
          : this.#compared.has(entry) || (linked.has(entry) && !edited.file.has(entry));
      if (!isExplained)
        this.#report(
          entry,
          edited.file.has(entry) ? (original.file.has(entry) ? "its content has changed" : "it is new") : "it is gone",
        );
    }
  }

  #report(where: string, difference: string | undefined): void {
    if (difference) this.#strays.push({ where, problem: `No change accounts for this: ${difference}.` });
  }
}
