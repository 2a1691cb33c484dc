import { type ReactNode, useId, useState } from 'react';
import { Button, Choice, TextField, type ValueProps } from '@/kit/index.ts';
import type { League } from '../common.ts';
import { NameChips } from '../parts.tsx';
import { isSameTitle } from './options.ts';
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
  const [chosen, setChosen] = useState(value ?? []);

  /** A name that is typed and not yet added counts too, so that saving does not lose it. */
  function choose(names: string[], text: string): void {
    setChosen(names);
    setTyped(text);
    onChange(text.trim() === '' ? names : [...names, text]);
  }

  function add(): void {
    const text = typed.trim();
    if (text === '') return;
    const name = [...offered, ...known].find((other) => isSameTitle(other, text)) ?? text;
    setOffered([...new Set([...offered, name])]);
    choose([...new Set([...chosen, name])], '');
  }

  function toggle(name: string): void {
    const others = chosen.filter((other) => other !== name);
    choose(chosen.includes(name) ? others : [...others, name], typed);
  }

  return (
    <>
      <Choice
        label="Games that count"
        name="titles"
        value={value === null ? 'all' : 'some'}
        onChange={(reach) => (reach === 'all' ? onChange(null) : choose(chosen, typed))}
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
              onChange={(text) => choose(chosen, text)}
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
