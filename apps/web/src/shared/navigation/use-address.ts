import { useParams } from 'next/navigation';
import { useLayoutEffect, useState } from 'react';

/**
 * The address as of the last navigation. Null at first, since pages are exported with no id, query or fragment. Next's
 * `useSearchParams` would leave the page out of the export, and it has no hook for the fragment.
 */
export function useAddress(): URL | null {
  // Next gives a new object after every navigation, even one to the same page.
  const params = useParams();
  const [address, setAddress] = useState<URL | null>(null);
  useLayoutEffect(() => {
    const read = (): void => setAddress(new URL(location.href));
    read();
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, [params]);
  return address;
}
