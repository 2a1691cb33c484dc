import { type ReactNode, useEffect, useState } from 'react';
import { TextField, useAddress } from '@/kit/index.ts';

const typingMs = 250;

export function useSearch(): string {
  return useAddress().get('search') ?? '';
}

/** Keeps what is typed in the address, once the typing pauses. */
export function SearchField({ label }: { label: string }): ReactNode {
  const { set } = useAddress();
  const [text, setText] = useState(useSearch());
  useEffect(() => {
    const timer = setTimeout(() => set({ search: text.trim() }), typingMs);
    return () => clearTimeout(timer);
  }, [set, text]);
  return (
    <TextField
      type="search"
      label={label}
      placeholder={label}
      hideLabel
      value={text}
      onChange={setText}
    />
  );
}
