import { Crown, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { CancelFinalDocument, type NightDeskFragment } from '@/generated/graphql.ts';
import { Button, ButtonLink, Notice, Row, Stack, useAddress, useConfirm } from '@/kit/index.ts';
import { isOrganiser, type League, namesOf, paths, useLeagueChange } from '../../common.ts';
import { hasMember } from '../tables.ts';
import { FinalDialog } from './final-dialog.tsx';
import { type Final, FinalStage } from './final-stage.tsx';
import { awaitsFinal } from '../../season-links.tsx';

interface NightProps {
  readonly night: NightDeskFragment;
  readonly league: League;
}

function MissedOut({ final, night }: { final: Final; night: NightDeskFragment }): ReactNode {
  const { status, decider } = final;
  const table = night.tables.find(({ id }) => id === decider?.tableId);
  // An organiser may have seated them by hand since.
  const seated = status === 'FINAL' && table ? table.members : [];
  const missedOut = final.missedOut.filter(({ id }) => !hasMember(seated, id));
  return (
    missedOut.length > 0 && (
      <Notice>
        A heat was corrected after the final opened, and now puts {namesOf(missedOut)} through.{' '}
        {status === 'DECIDED'
          ? 'The final stands, unless an organiser voids its result and takes it back.'
          : 'To seat them, an organiser takes the final back and opens it again.'}
      </Notice>
    )
  );
}

function FinalActions({ final, league }: { final: Final; league: League }): ReactNode {
  const address = useAddress();
  const change = useLeagueChange();
  const confirm = useConfirm();
  const { seasonId, status, heats, decider } = final;
  const what = decider ? 'the final' : 'the heats';
  const isUnplayed = decider ? !decider.result : heats.every(({ result }) => !result);

  async function takeBack(): Promise<void> {
    const isSure = await confirm({
      title: `Take back ${what}?`,
      description: 'Any game under way ends with no result.',
      confirmLabel: `Take back ${what}`,
      isDangerous: true,
    });
    if (isSure) await change(CancelFinalDocument, { seasonId, stage: decider ? 'FINAL' : 'HEAT' });
  }

  return (
    <Row justify="flex-end">
      {isOrganiser(league) && isUnplayed && (
        <Button variant="quiet" action={takeBack}>
          Take back {what}
        </Button>
      )}
      {isOrganiser(league) && status === 'HEATS_PLAYED' && (
        <Button variant="primary" icon={<Crown />} onClick={() => address.set({ final: seasonId })}>
          Open the final
        </Button>
      )}
      {status === 'DECIDED' && (
        <ButtonLink href={paths.review(league.id, seasonId)} icon={<Sparkles />}>
          Season review
        </ButtonLink>
      )}
    </Row>
  );
}

/** The night's finals, and the dialog that opens one when the address names its season. */
export function FinalPanel({ night, league }: NightProps): ReactNode {
  const address = useAddress();
  const season = league.seasons.find(({ id }) => id === address.get('final'));
  return (
    <>
      {night.finals.map((final) => (
        <Stack key={final.seasonId}>
          <FinalStage final={final} night={night} />
          <MissedOut final={final} night={night} />
          <FinalActions final={final} league={league} />
        </Stack>
      ))}
      {season && isOrganiser(league) && awaitsFinal(season) && (
        <FinalDialog
          night={night}
          league={league}
          season={season}
          onClose={() => address.set({ final: null })}
        />
      )}
    </>
  );
}
