import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

export type LinkProps = ComponentProps<'a'> & { readonly href: string; readonly scroll?: boolean };

/** Goes to another page without a page load, so the socket stays open. Prefetching would fetch every linked page's script. */
export function Link(props: LinkProps): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
