import type { ComponentType, ReactNode } from "react";
import type { Contract } from "../../core/contract.ts";
import type { KindSpec } from "../../core/kind-spec.ts";
import type { Output } from "../../core/output.ts";
import type { ViewerProps } from "../viewers/viewer-props.ts";

export type ClausesProps<Of> = { contract: Of; onChange(contract: Of): void };

/** A kind on the page: the default export of its file in this folder. Its spec alone is enough. */
export interface PageKind<Of extends Contract = Contract> extends KindSpec<Of> {
  /** Its clauses as sentences with blanks. Without this they are shown, and cannot be edited. */
  Clauses?(props: ClausesProps<Of>): ReactNode;
  /** A lazy viewer for an output. `contract` is given where a contract of this kind was checked on that output. */
  viewerFor?(output: Output, contract?: Of): ComponentType<ViewerProps> | undefined;
  /** A lazy view of an output with its figures marked, where a document's would not do. */
  auditFor?(output: Output, contract?: Of): ComponentType<ViewerProps> | undefined;
  /** Where its work starts from a user's file: which it takes, and briefs that suit one of this name. */
  starting?: { extensions: string[]; examplesFor(name: string): string[] };
  /** The output that stands for a deliverable whose checks name none. */
  mainOutput?(outputs: Output[]): Output | undefined;
}
