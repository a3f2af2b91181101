import { useQuery } from "@tanstack/react-query";
import { use } from "react";
import { colourOfHex, hexOf, legibleOn } from "../../../core/colour.ts";
import { accentsQuery } from "../../client/queries.ts";
import { DocumentContext } from "./document-context.ts";

/** As in tokens.css. */
export const DARK_SHEET = "1d1d1b";

/** The colours that the document's exports have, in hex. Empty for the built-in design. */
export function useAccents(): string[] {
  return useQuery(accentsQuery(use(DocumentContext).id)).data ?? [];
}

/** A brand's colours were chosen for white paper. */
export function onDarkSheet(hex: string): string {
  return hexOf(legibleOn(colourOfHex(hex), colourOfHex(DARK_SHEET), 3));
}
