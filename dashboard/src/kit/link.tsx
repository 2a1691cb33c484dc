import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

export type LinkProps = ComponentProps<typeof NextLink>;

/** Fetches nothing ahead of a click: a room full of phones shares one weak network. */
export function Link(props: LinkProps): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
