import { hashKey, type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { useState } from "react";

/**
 * `useMutation` that ignores the repeat of a call which is still under way. A disabled button cannot do that alone:
 * a second click or key may come before the page has been drawn again.
 */
export function useSingleMutation<Data, Variables = void>(options: UseMutationOptions<Data, Error, Variables>) {
  const { mutateAsync, ...mutation } = useMutation(options);
  const [underWay] = useState(() => new Set<string>());
  function mutate(variables: Variables): void {
    const call = hashKey([variables]);
    if (underWay.has(call)) return;
    underWay.add(call);
    // A failure is shown from the mutation's state, or as a toast.
    const release = () => underWay.delete(call);
    mutateAsync(variables).then(release, release);
  }
  return { ...mutation, mutate };
}
