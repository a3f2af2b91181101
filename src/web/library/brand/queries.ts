import { useQueryClient } from "@tanstack/react-query";
import type { Brand, BrandChange, BrandDesign, BrandFile } from "../../../core/brand.ts";
import { request, send } from "../../client/http.ts";
import { brandsQuery } from "../../client/queries.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { useUnsent } from "../../ui/use-unsent.ts";

export const NEW_BRAND = "new";

export const brandPage = (id: string) => `/library/brands/${encodeURIComponent(id)}`;
const brandApi = (id: string) => `/api/brands/${encodeURIComponent(id)}`;

/** A brand as the form holds it. Its colours and fonts are as typed, and may not be valid yet. */
export type BrandForm = BrandDesign & { default: boolean };

export type FieldsProps = { form: BrandForm; onChange(fields: Partial<BrandForm>): void };

/** Only the fields that were touched, so that saving undoes nothing that was changed elsewhere. */
export function useUnsavedBrand(id: string) {
  return useUnsent<Partial<BrandForm> | null>(`brand:${id}`, null);
}

export function useSaveBrand(id: string, onSaved: (brand: Brand) => void) {
  return useBrandChange((edits: Partial<BrandForm>) => {
    const change = changeOf(edits);
    return id === NEW_BRAND ? send<Brand>("POST", "/api/brands", change) : send<Brand>("PATCH", brandApi(id), change);
  }, onSaved);
}

export function useDeleteBrand(onDeleted: () => void) {
  return useBrandChange((id: string) => request(brandApi(id), { method: "DELETE" }), onDeleted);
}

function useBrandChange<Input, Answer>(change: (input: Input) => Promise<Answer>, onDone: (answer: Answer) => void) {
  const client = useQueryClient();
  return useSingleMutation({
    mutationFn: change,
    async onSuccess(answer) {
      await client.invalidateQueries({ queryKey: brandsQuery.queryKey });
      onDone(answer);
    },
    meta: { inline: true },
  });
}

function changeOf({ logo, deckTemplate, wordTemplate, fonts, ...values }: Partial<BrandForm>): BrandChange {
  const uploadOf = (file: BrandFile | null | undefined) => (file === null ? null : file?.upload);
  return {
    ...values,
    fonts: fonts && { heading: fonts.heading?.trim() || undefined, body: fonts.body?.trim() || undefined },
    logo: uploadOf(logo),
    deckTemplate: uploadOf(deckTemplate),
    wordTemplate: uploadOf(wordTemplate),
  };
}
