import { type ReactNode, useState } from 'react';
import { gameOptions } from '@/games/index.ts';
import {
  type HistoryGameFragment,
  LeagueNamesDocument,
  HistoryPlayerNameDocument,
  type ViewerFragment,
} from '@/generated/graphql.ts';
import {
  classes,
  type Option,
  Select,
  TextField,
  useAddress,
  useLoad,
  type ValueProps,
} from '@/kit/index.ts';
import { statusTitles } from '@/game-kit/words.ts';
import styles from './list.module.css';

interface FilterFieldsProps {
  readonly viewer: ViewerFragment;
  /** The players to choose from are those of the games in the list. */
  readonly games: readonly HistoryGameFragment[] | undefined;
  readonly isFolded: boolean;
}

function optionsOf(titles: Iterable<readonly [string, string]>): Option<string>[] {
  return [...new Map(titles)].map(([value, label]) => ({ value, label }));
}

export function FilterFields({ viewer, games = [], isFolded }: FilterFieldsProps): ReactNode {
  const address = useAddress();
  const playerId = address.get('player') ?? '';
  const leagueId = address.get('league') ?? '';
  const chosenPlayer = useLoad(HistoryPlayerNameDocument, { id: playerId }, { pause: !playerId });
  const leagues = useLoad(LeagueNamesDocument, {}).data?.leagues.nodes ?? [];

  const others = games
    .flatMap((game) => game.seats)
    .filter(({ player }) => !player.isBot && player.id !== viewer.id)
    .map(({ player, name }) => [player.id, name] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));
  const players = new Map([['', 'Anyone'], [viewer.id, 'Me'], ...others]);
  if (!players.has(playerId))
    players.set(playerId, chosenPlayer.data?.player?.name ?? 'Someone else');
  const leagueNames = new Map([
    ['', 'Any or none'],
    ...leagues.map(({ id, name }) => [id, name] as const),
  ]);
  if (!leagueNames.has(leagueId)) leagueNames.set(leagueId, 'Another league');

  const bound = (name: string): ValueProps => ({
    value: address.get(name) ?? '',
    onChange: (value) => address.set({ [name]: value }),
  });
  return (
    <div
      role="search"
      aria-label="Filters"
      className={classes(styles.filters, isFolded && styles.folded)}
    >
      <Select
        label="Game"
        {...bound('kind')}
        options={[{ value: '', label: 'All' }, ...gameOptions]}
      />
      <Select
        label="Status"
        {...bound('status')}
        options={optionsOf([['', 'Any'], ...Object.entries(statusTitles)])}
      />
      <Select label="Player" {...bound('player')} options={optionsOf(players)} />
      <Select label="League" {...bound('league')} options={optionsOf(leagueNames)} />
      <DayField label="From" {...bound('from')} />
      <DayField label="To" {...bound('to')} />
    </div>
  );
}

/** The address changes a moment after each key, which would wipe a date that is half typed. */
function DayField(props: {
  label: string;
  value: string;
  onChange: (day: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="date"
      label={props.label}
      max="2999-12-31"
      value={typed ?? props.value}
      onChange={(day) => {
        setTyped(day);
        props.onChange(day);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
