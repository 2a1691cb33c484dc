import type { Game } from '@/api/sdk.ts';
import { readStored, writeStored } from '@/api/storage.ts';
import { useState } from 'react';
import { useLive } from './live.ts';
import { hasEnded } from './words.ts';

/** What a seat has entered in one step of a game, by the name of each part. */
interface StoredEntry {
  readonly step: number;
  readonly seat: number | null;
  readonly parts: Readonly<Record<string, unknown>>;
}

const keyOf = ({ id }: Game): string => `recall-night.entry.${id}`;

function readEntry(game: Game): StoredEntry | null {
  try {
    return JSON.parse(readStored(keyOf(game)) ?? 'null') as StoredEntry | null;
  } catch {
    return null;
  }
}

function partsOf(game: Game): StoredEntry['parts'] {
  const entry = readEntry(game);
  return entry?.step === game.step && entry.seat === game.mySeat ? entry.parts : {};
}

/** Once its step is over, an entry would be a crib sheet. */
export function forgetOldEntry(game: Game): void {
  const entry = readEntry(game);
  if (entry && (entry.step < game.step || hasEnded(game))) writeStored(keyOf(game), null);
}

/** `useState` for what a player enters in this step, which also outlasts a reload. */
export function useEntry<Value>(name: string, blank: Value): [Value, (value: Value) => void] {
  const { game } = useLive();
  const [value, setValue] = useState(() => (partsOf(game)[name] as Value | undefined) ?? blank);
  function enter(next: Value): void {
    setValue(next);
    const parts = { ...partsOf(game), [name]: next };
    const entry: StoredEntry = { step: game.step, seat: game.mySeat, parts };
    writeStored(keyOf(game), JSON.stringify(entry));
  }
  return [value, enter];
}
