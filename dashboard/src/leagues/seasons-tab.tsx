import { Crown, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DeleteSeasonDocument, type LeagueSeasonFragment } from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  EmptyState,
  formatDate,
  Grid,
  Link,
  Menu,
  Row,
  Section,
  Text,
  useConfirm,
} from '@/kit/index.ts';
import { isOrganiser, type League, namesOf, paths, useLeagueChange } from './common.ts';
import { SeasonLinks } from './season-links.tsx';
import styles from './leagues.module.css';
import { SeasonDialog } from './season-dialog.tsx';

export function Champions({ season: { champions } }: { season: LeagueSeasonFragment }): ReactNode {
  return (
    champions.length > 0 && (
      <p className={styles.champion}>
        <Crown />
        <span>
          {champions.length === 1 ? 'Champion' : 'Champions'}: <strong>{namesOf(champions)}</strong>
        </span>
      </p>
    )
  );
}

function SeasonCard({
  league,
  season,
}: {
  league: League;
  season: LeagueSeasonFragment;
}): ReactNode {
  const change = useLeagueChange();
  const confirm = useConfirm();
  const [isEditing, setEditing] = useState(false);
  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: `Delete ${season.name}?`,
      description: 'Its results stay in the league. Its champion and its awards go.',
      confirmLabel: 'Delete the season',
      isDangerous: true,
    });
    if (isSure) await change(DeleteSeasonDocument, { id: season.id });
  }
  const items = [
    { label: 'Change', onSelect: () => setEditing(true) },
    { label: 'Delete', onSelect: remove, isDangerous: true },
  ];
  return (
    <li className={styles.card}>
      <div className={styles.cardHead}>
        <h3>
          <Link href={`${paths.league(league.id)}&season=${season.id}`}>{season.name}</Link>
        </h3>
        {isOrganiser(league) && <Menu label={`Actions for ${season.name}`} items={items} />}
      </div>
      <Row gap={2}>
        {formatDate(season.startsOn)} to {formatDate(season.endsOn)}
        {season.status === 'RUNNING' && <Badge tone="good">Running</Badge>}
        {season.status === 'UPCOMING' && <Badge tone="blue">To come</Badge>}
      </Row>
      <Champions season={season} />
      <Text soft size="small">
        {season.explanation}
      </Text>
      <Row gap={2} className={styles.cardLinks}>
        <SeasonLinks league={league} season={season} />
      </Row>
      {isEditing && (
        <SeasonDialog league={league} season={season} onClose={() => setEditing(false)} />
      )}
    </li>
  );
}

export function SeasonsTab({ league }: { league: League }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const add = isOrganiser(league) && (
    <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
      New season
    </Button>
  );
  return (
    <Section title="Seasons" actions={add}>
      {league.seasons.length === 0 && (
        <EmptyState title="No seasons yet" symbol={<Crown />}>
          A season gives everyone a fresh start, and ends with a champion.
        </EmptyState>
      )}
      <Grid as="ul" min="20rem">
        {league.seasons.map((season) => (
          <SeasonCard key={season.id} league={league} season={season} />
        ))}
      </Grid>
      {isAdding && <SeasonDialog league={league} onClose={() => setAdding(false)} />}
    </Section>
  );
}
