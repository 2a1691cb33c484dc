import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImportTitleInput } from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  IconButton,
  Panel,
  plural,
  Row,
  Stack,
  Switch,
  TextField,
} from '@/kit/index.ts';
import type { League } from '../common.ts';
import leagueStyles from '../leagues.module.css';
import { type ChoiceProps, listOf } from './choices.ts';
import styles from './import.module.css';
import { type Found, MatchDialog } from './match-dialog.tsx';

const SHOWN_AT_FIRST = 8;
const SHOWN_AT_ONCE = 100;

interface MatchesProps {
  readonly title: string;
  readonly description: string;
  readonly noun: 'member' | 'game';
  /** What `count` counts. */
  readonly unit: string;
  readonly all: readonly Found[];
  readonly known: readonly string[];
  readonly chosen: readonly ImportTitleInput[];
  readonly onChange: (chosen: ImportTitleInput[]) => void;
}

function describeMatch({ name, countsAs, count, lowestWins }: Found, unit: string): string {
  const isRenamed = name.toLowerCase() !== countsAs.toLowerCase();
  return [
    isRenamed && `Counts as ${countsAs}`,
    plural(count, unit),
    lowestWins && 'lowest score wins',
  ]
    .filter(Boolean)
    .join(' · ');
}

function Matches({
  title,
  description,
  noun,
  unit,
  all,
  known,
  chosen,
  onChange,
}: MatchesProps): ReactNode {
  const [shownCount, setShownCount] = useState(SHOWN_AT_FIRST);
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<Found | null>(null);
  if (all.length === 0) return null;

  const choices = new Map(chosen.map((choice) => [choice.name, choice]));
  const choose = (...changes: ImportTitleInput[]): void => {
    const next = new Map(choices);
    for (const change of changes) next.set(change.name, { ...choices.get(change.name), ...change });
    onChange([...next.values()]);
  };
  // Those in doubt come first, and stay there once they are settled.
  const isInDoubt = ({ name, suggestion }: Found): boolean =>
    suggestion !== null || Boolean(choices.get(name)?.countAs);
  const matching = all.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const ordered = [...matching.filter(isInDoubt), ...matching.filter((found) => !isInDoubt(found))];
  const isAnyIn = matching.some(({ name }) => !choices.get(name)?.leaveOut);
  const isLong = all.length > SHOWN_AT_FIRST;
  const toggleAll = (
    <Button
      size="small"
      onClick={() => choose(...matching.map(({ name }) => ({ name, leaveOut: isAnyIn })))}
    >
      {isAnyIn ? 'Leave all out' : 'Take all in'}
    </Button>
  );
  return (
    <Panel title={title} description={description} actions={isLong && toggleAll}>
      {isLong && (
        <TextField
          type="search"
          label={`Search the ${title.toLowerCase()}`}
          value={search}
          onChange={setSearch}
        />
      )}
      <ul className={leagueStyles.lines} aria-label={title}>
        {ordered.slice(0, shownCount).map((found) => {
          const { name, suggestion } = found;
          return (
            <li key={name}>
              <Stack gap={2} align="start" className={styles.words}>
                <Switch
                  label={
                    <>
                      <bdi>{name}</bdi>{' '}
                      {found.isNew && !found.isLeftOut && <Badge tone="orange">New</Badge>}
                    </>
                  }
                  hint={found.isLeftOut ? 'Left out' : describeMatch(found, unit)}
                  checked={!choices.get(name)?.leaveOut}
                  onChange={(isIn) => choose({ name, leaveOut: !isIn })}
                />
                {suggestion !== null && (
                  <Button size="small" onClick={() => choose({ name, countAs: suggestion })}>
                    Count as {suggestion}
                  </Button>
                )}
              </Stack>
              <IconButton label={`Match ${name}`} onClick={() => setEditing(found)}>
                <Pencil />
              </IconButton>
            </li>
          );
        })}
      </ul>
      {ordered.length > shownCount && (
        <Row>
          <Button size="small" onClick={() => setShownCount(shownCount + SHOWN_AT_ONCE)}>
            Show {Math.min(SHOWN_AT_ONCE, ordered.length - shownCount)} more
          </Button>
        </Row>
      )}
      {editing && (
        <MatchDialog
          found={editing}
          noun={noun}
          known={known}
          onChoose={choose}
          onClose={() => setEditing(null)}
        />
      )}
    </Panel>
  );
}

type LeagueProps = ChoiceProps & { readonly league: League };

export function PlayerMatches({ league, report, choices, onChange }: LeagueProps): ReactNode {
  const count = report.newMembers.length;
  const newcomers = count > 0 ? `${plural(count, 'new member')}, so check the spelling. ` : '';
  return (
    <Matches
      title="Players"
      description={`${newcomers}Switch one off to leave them out.`}
      noun="member"
      unit={report.reading.layout === 'POINTS_GRID' ? 'night' : 'play'}
      all={report.names}
      known={league.members.map(({ name }) => name)}
      chosen={listOf(choices.names)}
      onChange={(names) => onChange({ names })}
    />
  );
}

export function GameMatches({ league, report, choices, onChange }: LeagueProps): ReactNode {
  return (
    <Matches
      title="Games"
      description="Switch one off to leave its plays out."
      noun="game"
      unit="play"
      all={report.titles}
      known={league.titles.map(({ name }) => name).sort((a, b) => a.localeCompare(b))}
      chosen={listOf(choices.titles)}
      onChange={(titles) => onChange({ titles })}
    />
  );
}
