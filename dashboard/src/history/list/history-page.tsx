'use client';
import { ChartLine, ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ViewerFragment } from '@/generated/graphql.ts';
import {
  Button,
  ButtonLink,
  EmptyState,
  RequireSignIn,
  Page,
  useAddress,
  useSession,
} from '@/kit/index.ts';
import { playerAddress } from '@/game-kit/words.ts';
import { filterNames, readFilter } from './filter.ts';
import { FilterFields } from './filter-fields.tsx';
import { GameList, useGames } from './game-list.tsx';
import styles from './list.module.css';

export function HistoryPage(): ReactNode {
  const { viewer } = useSession();
  const address = useAddress();
  const filterCount = Object.values(readFilter(address)).filter(Boolean).length;
  const [areFiltersOpen, setFiltersOpen] = useState(filterCount > 0);
  return (
    <Page
      title="History"
      lead={
        viewer?.isAdmin
          ? 'Every game on this server.'
          : 'Games that you played, hosted or watched, and those of your leagues.'
      }
      actions={
        viewer && (
          <>
            <ButtonLink href={playerAddress(viewer.id)} icon={<ChartLine />}>
              My statistics
            </ButtonLink>
            <Button
              className={styles.filterToggle}
              icon={<ListFilter />}
              aria-expanded={areFiltersOpen}
              onClick={() => setFiltersOpen(!areFiltersOpen)}
            >
              Filters{filterCount > 0 && ` (${filterCount})`}
            </Button>
          </>
        )
      }
    >
      <RequireSignIn needs="player" to="see your games">
        {(player) => (
          <FilteredGames viewer={player} isFolded={!areFiltersOpen} isFiltered={filterCount > 0} />
        )}
      </RequireSignIn>
    </Page>
  );
}

function FilteredGames(props: {
  viewer: ViewerFragment;
  isFolded: boolean;
  isFiltered: boolean;
}): ReactNode {
  const address = useAddress();
  const games = useGames(readFilter(address));
  const clear = (): void =>
    address.set(Object.fromEntries(filterNames.map((name) => [name, null])));
  const empty = props.isFiltered ? (
    <EmptyState title="No game matches" action={<Button onClick={clear}>Clear the filters</Button>}>
      Try fewer filters, or a wider span of days.
    </EmptyState>
  ) : (
    <EmptyState
      title="Nothing to remember yet"
      symbol="0"
      action={
        <ButtonLink href="/" variant="primary">
          Play a game
        </ButtonLink>
      }
    >
      Each game lands here with a replay that shows every card and every bluff.
    </EmptyState>
  );
  return (
    <>
      <FilterFields viewer={props.viewer} games={games.data} isFolded={props.isFolded} />
      <GameList games={games} empty={empty} />
    </>
  );
}
