import { type ReactNode, useState } from 'react';
import type { LeagueTitleLineFragment } from '@/generated/graphql.ts';
import {
  Badge,
  formatDate,
  Link,
  Panel,
  plural,
  Row,
  Stack,
  Text,
  TextField,
} from '@/kit/index.ts';
import { isOrganiser, type League, paths } from '../common.ts';
import styles from '../leagues.module.css';
import { TitleMenu } from './title-menu.tsx';

const MOST_WITHOUT_SEARCH = 10;

function describePlay({ resultCount, lastPlayedOn }: LeagueTitleLineFragment): string {
  if (lastPlayedOn === null) return 'Not played yet';
  return `${plural(resultCount, 'result')} · last on ${formatDate(lastPlayedOn)}`;
}

export function TitlesTab({ league }: { league: League }): ReactNode {
  const [search, setSearch] = useState('');
  const isSearchable = league.titles.length > MOST_WITHOUT_SEARCH;
  const wanted = isSearchable ? search.trim().toLowerCase() : '';
  const titles = league.titles.filter(({ name }) => name.toLowerCase().includes(wanted));
  return (
    <Panel
      title="Games"
      description="Any game joins this list with its first result, and has its own standings and ratings."
    >
      {isSearchable && (
        <TextField label="Find a game" type="search" value={search} onChange={setSearch} />
      )}
      {titles.length === 0 && <Text soft>No game has that in its name.</Text>}
      <ul className={styles.lines} aria-label="Games">
        {titles.map((title) => (
          <li key={title.name}>
            <Stack gap={1}>
              <Row gap={2}>
                <span className={styles.person}>
                  <Link href={paths.title(league.id, title.name)}>{title.name}</Link>
                </span>
                {title.kind !== 'OTHER' && <Badge tone="blue">Refereed here</Badge>}
                {title.lowestWins && <Badge>Lowest score wins</Badge>}
              </Row>
              <Text soft size="small">
                {describePlay(title)}
              </Text>
            </Stack>
            {title.kind === 'OTHER' && isOrganiser(league) && (
              <TitleMenu league={league} title={title} />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
