import { useQuery } from "@tanstack/react-query";
import { get } from "../client/http.ts";
import { isChangeable } from "../kinds/index.ts";
import { useAttachments } from "../ui/use-attachments.ts";
import { ORDER_KEY, useOrder } from "./use-order.ts";

export type Original = ReturnType<typeof useOriginal>;

/** The composer's files, of which one may be the file to change. It is tried at once, so that a refusal comes early. */
export function useOriginal() {
  const { order, change } = useOrder();
  const all = useAttachments(ORDER_KEY, (added) => {
    if (order.edit !== undefined && !isChosen)
      change({ edit: (added.find(({ name }) => isChangeable(name)) ?? added[0])?.name ?? "" });
  });
  // The studio may give an upload a tidier name, so a file is also known by the one that it was chosen under.
  const isIt = ({ name, chosenAs }: { name: string; chosenAs?: string }) => [name, chosenAs].includes(order.edit ?? "");
  const file = all.files.find(isIt);
  const isChosen: boolean = Boolean(file) || all.sending.some(isIt);
  const trial = useQuery({
    queryKey: ["changeable", file?.id],
    queryFn: () => get(`/api/uploads/${file?.id}/changeable`),
    enabled: Boolean(file),
    refetchOnWindowFocus: false,
  });
  const others = <Each extends { name: string }>(files: Each[]) => files.filter((each) => !isIt(each));
  return {
    isWanted: order.edit !== undefined,
    name: isChosen ? (file?.name ?? order.edit) : undefined,
    file,
    isTried: trial.isSuccess,
    refusal: trial.error,
    attachments: { ...all, files: others(all.files), sending: others(all.sending) },
    /** Without a name, no file is to be changed, and one that was becomes an attachment. */
    choose: (edit?: string) => change({ edit }),
    replaceBy(chosen: File) {
      if (file) all.remove(file);
      all.add([chosen]);
      change({ edit: chosen.name });
    },
    /** Waits for uploads that are under way. */
    async request() {
      const arrived = await all.arrived();
      return { edit: arrived.find(isIt)?.id, attachments: others(arrived).map(({ id }) => id) };
    },
  };
}
