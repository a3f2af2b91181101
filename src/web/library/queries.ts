import { queryOptions, useQueryClient } from "@tanstack/react-query";
import type { LibraryEntry, LibraryItem, LibraryKind } from "../../core/library.ts";
import { withQuery } from "../client/addresses.ts";
import { get } from "../client/http.ts";
import { generatorsQuery } from "../client/queries.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";

export type ItemName = { kind: LibraryKind; id: string };

export const itemApi = ({ kind, id }: ItemName) => `/api/library/${kind}/${encodeURIComponent(id)}`;
export const itemPage = ({ kind, id }: ItemName) => withQuery("/library", { kind, id });

export const libraryQuery = queryOptions({ queryKey: ["library"], queryFn: () => get<LibraryItem[]>("/api/library") });

/** Read once for each opening: what is approved or edited must not change under the user's eyes. */
export function entryQuery(item: ItemName) {
  return queryOptions({
    queryKey: ["library-entry", item.kind, item.id],
    queryFn: () => get<LibraryEntry>(itemApi(item)),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

/** A change to the library. It answers with the item as it now is, or with nothing if it is gone. */
export function useLibraryChange<Input = void, Answer extends LibraryEntry | null = LibraryEntry>(
  change: (input: Input) => Promise<Answer>,
  onDone?: (entry: Answer) => void,
) {
  const client = useQueryClient();
  return useSingleMutation({
    mutationFn: change,
    onSuccess(entry) {
      if (entry) client.setQueryData(entryQuery(entry).queryKey, entry);
      for (const { queryKey } of [libraryQuery, generatorsQuery]) void client.invalidateQueries({ queryKey });
      onDone?.(entry);
    },
    meta: { inline: true },
  });
}
