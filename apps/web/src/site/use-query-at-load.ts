import { useEffect, useState } from 'react';

/** The query that the page was opened with. Null at first, since pages are drawn ahead of time with no address. */
export function useQueryAtLoad(): string | null {
  const [query, setQuery] = useState<string | null>(null);
  useEffect(() => setQuery(location.search), []);
  return query;
}
