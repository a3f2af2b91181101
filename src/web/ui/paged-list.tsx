import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useState } from "react";
import { Loaded } from "./loaded.tsx";

type PagedListProps<Item> = {
  query: UseInfiniteQueryResult<Item[]>;
  rowHeight: number;
  empty: ReactNode;
  children(item: Item): ReactNode;
};

/** Draws only the rows in view, and asks for the next page as the end comes near. */
export function PagedList<Item extends { id: string }>({ query, rowHeight, empty, children }: PagedListProps<Item>) {
  const { data: items = [], hasNextPage, isFetching, isError, fetchNextPage } = query;
  const [list, setList] = useState<HTMLElement | null>(null);
  const scrollMargin = list?.offsetTop ?? 0;
  const virtualizer = useWindowVirtualizer({
    count: items.length,
    estimateSize: () => rowHeight,
    overscan: 10,
    scrollMargin,
  });
  const rows = virtualizer.getVirtualItems();
  const wantsMore = hasNextPage && !isFetching && !isError && (rows.at(-1)?.index ?? 0) > items.length - 40;

  useEffect(() => {
    if (wantsMore) void fetchNextPage();
  }, [wantsMore, fetchNextPage]);

  const drawn = (
    <ul className="virtual" ref={setList} style={{ height: virtualizer.getTotalSize() }}>
      {rows.map(({ index, start }) => {
        const item = items[index];
        const style = { height: rowHeight, translate: `0 ${start - scrollMargin}px` };
        return (
          item && (
            <li key={item.id} style={style}>
              {children(item)}
            </li>
          )
        );
      })}
    </ul>
  );
  return (
    <div className="card list">
      <Loaded query={query}>{({ length }) => (length ? drawn : empty)}</Loaded>
    </div>
  );
}
