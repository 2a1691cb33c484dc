import { UserPlus, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AddLeagueMemberDocument, type MemberNameFragment as Member } from '@/generated/graphql.ts';
import { Button, Row, TextField } from '@/kit/index.ts';
import { type League, useLeagueChange } from '../../common.ts';
import { NameChips } from '../../parts.tsx';

const NAMES_AT_ONCE = 16;

interface PlayerChooserProps {
  readonly league: League;
  /** Those who probably played. With none, the league's members are offered. */
  readonly likely: readonly Member[];
  /** Those who played lately, who come before other members. */
  readonly regulars: readonly Member[];
  readonly isPlaced: (member: Member) => boolean;
  readonly onTap: (member: Member) => void;
}

const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();

export function PlayerChooser(props: PlayerChooserProps): ReactNode {
  const { league, likely, regulars, isPlaced, onTap } = props;
  const change = useLeagueChange();
  const [search, setSearch] = useState<string | null>(null);
  const active = league.members.filter(({ isRetired }) => !isRetired);
  const everyone = (members: readonly Member[]): Member[] => [
    ...new Map([...likely, ...regulars, ...members].map((each) => [each.id, each])).values(),
  ];
  const byName = (a: Member, b: Member): number => a.name.localeCompare(b.name);
  const wanted = folded(search ?? '');
  const offered =
    search === null
      ? (likely.length > 0 ? likely : everyone(active).slice(0, NAMES_AT_ONCE)).toSorted(byName)
      : everyone(wanted ? league.members : active)
          .filter((member) => !isPlaced(member) && folded(member.name).includes(wanted))
          .slice(0, NAMES_AT_ONCE);

  function choose(member: Member): void {
    onTap(member);
    if (search) setSearch('');
  }

  async function addNewcomer(name: string): Promise<void> {
    choose((await change(AddLeagueMemberDocument, { leagueId: league.id, name })).addLeagueMember);
  }

  const unplaced = offered.filter((member) => !isPlaced(member));
  const isNew = wanted !== '' && !league.members.some(({ name }) => folded(name) === wanted);
  return (
    <>
      {search !== null && (
        <TextField
          label="Find or add a name"
          type="search"
          autoComplete="off"
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (wanted && unplaced[0]) choose(unplaced[0]);
          }}
        />
      )}
      {unplaced.length > 0 && <NameChips label="Players to add" people={unplaced} onTap={choose} />}
      {search === null && (
        <Row>
          <Button size="small" variant="quiet" icon={<Users />} onClick={() => setSearch('')}>
            Someone else
          </Button>
        </Row>
      )}
      {search !== null && isNew && (
        <Row>
          <Button size="small" icon={<UserPlus />} action={() => addNewcomer(search)}>
            Add {search.trim()} to the league
          </Button>
        </Row>
      )}
    </>
  );
}
