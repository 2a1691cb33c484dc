'use client';
import type { ReactNode } from 'react';
import { NotFound, Page } from '@/kit/index.ts';

export default function NotFoundPage(): ReactNode {
  return (
    <Page title="Page not found" hideHeading>
      <NotFound thing="page" />
    </Page>
  );
}
