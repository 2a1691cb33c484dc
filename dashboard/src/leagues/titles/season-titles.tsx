import { type ReactNode, useId, useState } from 'react';
import { Button, Choice, TextField, type ValueProps } from '@/kit/index.ts';
import type { League } from '../common.ts';
import { NameChips } from '../parts.tsx';
import styles from './titles.module.css';

const RECENT_OFFERED = 10;

const reaches = [
  { value: 'all', label: 'All games' },
  { value: 'some', label: 'Only some' },
] as const;

/** The games that a season counts. Null stands for all. */
export function SeasonTitles({
  league,
  value,
  onChange,
}: { league: League } & ValueProps<string[] | null>): ReactNode {
  const listId = useId();
  const known = league.titles.map(({ name }) => name);
  const [offered, setOffered] = useState([
    ...new Set([...(value ?? []), ...known.slice(0, RECENT_OFFERED)]),
  ]);
  const [typed, setTyped] = useState('');
  const chosen = value ?? [];

  function add(): void {
    const text = typed.trim();
    if (text === '') return;
    const isSame = (other: string): boolean => other.toLowerCase() === text.toLowerCase();
    const name = [...offered, ...known].find(isSame) ?? text;
    setOffered([...new Set([...offered, name])]);
    onChange([...new Set([...chosen, name])]);
    setTyped('');
  }

  function toggle(name: string): void {
    onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
  }

  return (
    <>
      <Choice
        label="Games that count"
        name="titles"
        value={value === null ? 'all' : 'some'}
        onChange={(reach) => onChange(reach === 'all' ? null : [])}
        options={reaches}
      />
      {value !== null && (
        <>
          <NameChips
            label="The season’s games"
            people={offered.map((name) => ({ id: name, name }))}
            isOn={(name) => chosen.includes(name)}
            onTap={({ name }) => toggle(name)}
          />
          <div className={styles.adder}>
            <TextField
              label="Another game"
              list={listId}
              value={typed}
              onChange={setTyped}
              // So that a name that was typed and not added is not lost on saving.
              onBlur={add}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                event.preventDefault();
                add();
              }}
            />
            <Button onClick={add}>Add</Button>
          </div>
          <datalist id={listId}>
            {known.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </>
      )}
    </>
  );
}
