import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type {
  FinalProgressFragment,
  MemberNameFragment,
  NightBoardFragment,
} from '@/generated/graphql.ts';
import { Avatar, classes } from '@/kit/index.ts';
import { Confetti, NamesInLights } from '../../review/champion.tsx';
import stage from '../../review/stage.module.css';
import { latestRound } from '../tables.ts';
import styles from './finals.module.css';

export type Final = FinalProgressFragment;

const MANY_FINALISTS = 6;

export function describeAdvancing(advancing: number): string {
  return advancing === 1
    ? 'The winner of each heat goes through to the final.'
    : `The first ${advancing} of each heat go through to the final.`;
}

/** The final that the night's latest round belongs to, if any. */
export function finalInPlay({ finals, tables }: NightBoardFragment): Final | undefined {
  const latest = latestRound(tables);
  return finals.find(({ heats, decider }) =>
    [...heats, decider].some((table) => latest.some(({ id }) => id === table?.tableId)),
  );
}

interface FinalistsProps {
  readonly final: Final;
  readonly people: readonly MemberNameFragment[];
  readonly openSeats: number;
}

function Finalists({ final, people, openSeats }: FinalistsProps): ReactNode {
  const entrants = [...final.heats, final.decider].flatMap((table) => table?.entrants ?? []);
  return (
    <ul
      className={styles.finalists}
      aria-label="Finalists"
      data-many={people.length + openSeats > MANY_FINALISTS || undefined}
    >
      {people.map(({ id, name }) => {
        const seed = entrants.find(({ member }) => member.id === id)?.seed;
        return (
          <li key={id}>
            <Avatar name={name} size="2.8em" />
            <strong>{name}</strong>
            {seed && <small>Seed {seed}</small>}
          </li>
        );
      })}
      {Array.from({ length: openSeats }, (_, index) => (
        <li key={index} data-open>
          <b aria-hidden>?</b>
          <small>To be decided</small>
        </li>
      ))}
    </ul>
  );
}

/** Who is in the final, and then who won it. */
export function FinalStage({
  final,
  night,
}: {
  final: Final;
  night: NightBoardFragment;
}): ReactNode {
  const { seasonName, heats, decider, qualified, champions } = final;
  const className = classes(stage.stage, stage.card, styles.stage);
  if (champions.length > 0) {
    return (
      <section className={className}>
        <Confetti />
        <NamesInLights
          people={champions}
          isCrowned
          label={champions.length === 1 ? 'Champion' : 'Champions'}
        >
          <p>of {seasonName}</p>
        </NamesInLights>
      </section>
    );
  }
  const advancing = heats[0]?.advancing ?? 0;
  const seated =
    night.tables.find(({ id }) => id === decider?.tableId)?.members ??
    decider?.entrants.map(({ member }) => member);
  const openSeats = seated ? 0 : Math.max(0, advancing * heats.length - qualified.length);
  return (
    <section className={className}>
      <Crown className={styles.crown} />
      <h2>
        {seasonName}: {decider ? 'the final' : 'the heats'}
      </h2>
      <p>{decider ? 'Whoever wins is the champion.' : describeAdvancing(advancing)}</p>
      <Finalists final={final} people={seated ?? qualified} openSeats={openSeats} />
    </section>
  );
}
