import { type ReactNode, useEffect, useState } from 'react';
import { TextField, useAddress, useSettled } from '@/kit/index.ts';

export function useSearch(): string {
  return useAddress().get('search') ?? '';
}

/** Keeps what is typed in the address, once the typing pauses. */
export function SearchField({ label }: { label: string }): ReactNode {
  const { set } = useAddress();
  const [text, setText] = useState(useSearch());
  const search = useSettled(text.trim());
  useEffect(() => set({ search }), [set, search]);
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
