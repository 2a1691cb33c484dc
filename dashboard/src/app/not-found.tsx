'use client';
import { NotFound, Page } from '@/kit/index.ts';
import type { ReactNode } from 'react';

export default function NotFoundPage(): ReactNode {
  return (
    <Page title="Page not found" hideHeading>
      <NotFound thing="page" isNeverPrivate />
    </Page>
  );
}
