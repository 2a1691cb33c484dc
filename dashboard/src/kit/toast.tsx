import type { CSSProperties, ReactNode } from 'react';
import { toast, Toaster } from 'sonner';
import { toFailure } from '@/api/failure.ts';

export { toast };

export function toastFailure(error: unknown): void {
  toast.error(toFailure(error).message, { duration: 8000 });
}

const look = {
  '--normal-bg': 'var(--ink)',
  '--normal-text': 'var(--background)',
  '--normal-border': 'var(--ink)',
  '--border-radius': 'var(--radius)',
  fontFamily: 'var(--font-body)',
} as CSSProperties;

export function Toasts(): ReactNode {
  return (
    <Toaster position="top-center" style={look} toastOptions={{ style: { fontSize: '0.95rem' } }} />
  );
}
