import '@fontsource-variable/bricolage-grotesque/index.css';
import '@fontsource-variable/figtree/index.css';
import './base.css';
import './tokens.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { App } from './providers.tsx';
import { applyThemeScript } from '@/kit/theme.ts';

export const metadata: Metadata = {
  description: 'Party memory games, with a referee that never forgets.',
};

export const viewport: Viewport = { viewportFit: 'cover' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{applyThemeScript}</script>
      </head>
      <body>
        <noscript>Recall Night needs JavaScript.</noscript>
        <App>{children}</App>
      </body>
    </html>
  );
}
