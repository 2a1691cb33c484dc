import { Check } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Button, Stack, TextField } from '@/kit/index.ts';
import type { League } from '../../common.ts';
import styles from '../../leagues.module.css';
import { titleNamed } from '../../titles/options.ts';
import type { Game } from './draft.ts';

const RECENT_GAMES = 5;

/** A title that the league does not have yet is one of its own games. */
export function gameNamed({ titles }: League, title: string): Game {
  const known = titleNamed(titles, title);
  return { title, isRefereed: known !== undefined && known.kind !== 'OTHER' };
}

interface GameChooserProps {
  readonly league: League;
  readonly title: string;
  readonly onChange: (game: Game) => void;
}

export function GameChooser({ league, title, onChange }: GameChooserProps): ReactNode {
  const listId = useId();
  const [names] = useState(() => league.titles.map(({ name }) => name));
  const [recent] = useState(() => [...new Set([...names.slice(0, RECENT_GAMES), title])]);
  const [isTyping, setTyping] = useState(false);
  const choose = (name: string): void => onChange(gameNamed(league, name));
  const chip = (label: string, isOn: boolean, onClick: () => void): ReactNode => (
    <Button
      key={label}
      size="small"
      variant={isOn ? 'purple' : 'secondary'}
      icon={isOn && <Check />}
      aria-pressed={isOn}
      onClick={onClick}
    >
      {label}
    </Button>
  );
  const isOther = isTyping || !recent.includes(title);
  return (
    <Stack gap={2}>
      <div role="group" aria-label="Game" className={styles.chips}>
        {recent.map((name) =>
          chip(name, !isOther && name === title, () => {
            setTyping(false);
            choose(name);
          }),
        )}
        {chip('Another game', isOther, () => {
          setTyping(true);
          if (!isOther) choose('');
        })}
      </div>
      {isOther && (
        <>
          <TextField
            label="Title"
            name="title"
            list={listId}
            autoComplete="off"
            autoFocus={isTyping}
            required
            value={title}
            onChange={choose}
          />
          <datalist id={listId}>
            {names.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </>
      )}
    </Stack>
  );
}
