import { Crown, Sparkles } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import {
  CreateNightDocument,
  type LeagueSeasonFragment,
  NightsAroundTodayDocument,
} from '@/generated/graphql.ts';
import { Button, ButtonLink, useAsk, useConfirm } from '@/kit/index.ts';
import { isOrganiser, type League, paths, useLeagueChange } from './common.ts';

interface SeasonProps {
  readonly league: League;
  readonly season: LeagueSeasonFragment;
}

export function awaitsFinal({ status, final }: LeagueSeasonFragment): boolean {
  return final ? final.status === 'HEATS_PLAYED' : status !== 'UPCOMING';
}

/** A final is a round of a night, so this leads to tonight's page, and makes the night if need be. */
function OpenFinalButton({ league, season }: SeasonProps): ReactNode {
  const ask = useAsk();
  const change = useLeagueChange();
  const confirm = useConfirm();
  const router = useRouter();

  async function tonightsId(): Promise<string | undefined> {
    const {
      today = league.today,
      upcoming,
      past,
    } = (await ask(NightsAroundTodayDocument, { id: league.id })).league ?? {};
    const night =
      upcoming?.nodes.find(({ date }) => date <= today) ??
      past?.nodes.find(({ date }) => date === today);
    if (night) return night.id;
    const description = 'A final is played on a game night, and there is none today.';
    if (
      !(await confirm({
        title: 'Play the final today?',
        description,
        confirmLabel: 'Start a night',
      }))
    )
      return;
    const input = { leagueId: league.id, date: today };
    return (await change(CreateNightDocument, { input })).createNight.id;
  }

  async function go(): Promise<void> {
    const id = await tonightsId();
    if (id) router.push(`${paths.night(id)}&final=${season.id}`);
  }

  return (
    <Button icon={<Crown />} action={go}>
      Play the final
    </Button>
  );
}

/** The ways from a season's standings to its review and its final. */
export function SeasonLinks({ league, season }: SeasonProps): ReactNode {
  const nightId = (season.final?.decider ?? season.final?.heats[0])?.nightId;
  return (
    <>
      {season.status !== 'UPCOMING' && (
        <ButtonLink href={paths.review(league.id, season.id)} icon={<Sparkles />}>
          Season review
        </ButtonLink>
      )}
      {nightId && (
        <ButtonLink href={paths.night(nightId)}>
          See the {season.final?.decider ? 'final' : 'heats'}
        </ButtonLink>
      )}
      {isOrganiser(league) && awaitsFinal(season) && (
        <OpenFinalButton league={league} season={season} />
      )}
    </>
  );
}
