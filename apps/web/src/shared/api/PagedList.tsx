import type { Page } from '@crumbtrail/protocol';
import { Button, Note, Rows, useText } from '@crumbtrail/ui';
import { type QueryKey, useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { LoadError, LoadStatus } from './LoadStatus';
import { apiMessages } from './messages';

interface PagedListProps<Item> {
  /** Holds all that `load` depends on. A new key starts the list afresh. */
  readonly queryKey: QueryKey;
  readonly load: (after: string | undefined) => Promise<Page<Item>>;
  /** For a list whose first page comes over the socket: that page, or null until it has come. */
  readonly live?: Page<Item> | null;
  /** For a list that shares its page: how many rows show until more are asked for. */
  readonly shownAtFirst?: number;
  readonly keyOf: (item: Item) => string;
  readonly whenEmpty: string;
  readonly children: (item: Item, index: number) => ReactNode;
}

/** A list that loads itself a page at a time, and shows its errors. */
export function PagedList<Item>({
  queryKey,
  load,
  live,
  shownAtFirst,
  keyOf,
  whenEmpty,
  children,
}: PagedListProps<Item>): ReactNode {
  const [most = Infinity, setMost] = useState(shownAtFirst);
  const t = useText(apiMessages);
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: live?.next ?? undefined,
    getNextPageParam: ({ next }) => next,
    enabled: live === undefined,
  });
  const pages = [...(live ? [live] : []), ...(query.data?.pages ?? [])];
  if (pages.length === 0) return <LoadStatus query={query} />;

  // A row can move from one page to the next between two loads.
  const rows = [...new Map(pages.flatMap(({ items }) => items.map((item) => [keyOf(item), item] as const)))];
  const isCut = rows.length > most;
  const { failureReason, isError, isFetchNextPageError, fetchNextPage, refetch } = query;
  return (
    <>
      {rows.length === 0 ? (
        <Note>{whenEmpty}</Note>
      ) : (
        <Rows>
          {rows.slice(0, most).map(([key, item], index) => (
            <li key={key}>{children(item, index)}</li>
          ))}
        </Rows>
      )}
      {(isCut || pages.at(-1)?.next) && (
        <Button isLocked={query.isFetchingNextPage} onPress={() => (isCut ? setMost(Infinity) : void fetchNextPage())}>
          {t('more')}
        </Button>
      )}
      <LoadError
        query={{ data: pages, failureReason, isError, refetch: isFetchNextPageError ? fetchNextPage : refetch }}
      />
    </>
  );
}
