import { Crown, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberNameFragment } from '@/generated/graphql.ts';
import { Avatar, plural } from '@/kit/index.ts';
import { formatPoints } from '../common.ts';
import styles from './champion.module.css';
import { type Season, someNamesOf, variables } from './common.ts';

const PIECES_OF_CONFETTI = 36;
const LONG_NAME = 12;
const VERY_LONG_NAME = 28;

/** Scattered by arithmetic, so that it lies the same at every render. */
export function Confetti(): ReactNode {
  return (
    <div className={styles.confetti} aria-hidden>
      {Array.from({ length: PIECES_OF_CONFETTI }, (_, index) => (
        <i
          key={index}
          style={variables({
            x: `${(index * 61.8) % 100}%`,
            y: `${(index * index * 7 + index * 13) % 100}%`,
            turn: `${(index * 47) % 180}deg`,
            delay: `${(index % 9) * 0.12}s`,
          })}
        />
      ))}
    </div>
  );
}

interface NamesProps {
  readonly people: readonly MemberNameFragment[];
  readonly isCrowned: boolean;
  readonly label: string;
  readonly children?: ReactNode;
}

/** Names as large as a screen allows. */
export function NamesInLights({ people, isCrowned, label, children }: NamesProps): ReactNode {
  const names = someNamesOf(people, 4);
  const size =
    names.length > VERY_LONG_NAME ? 'small' : names.length > LONG_NAME ? 'medium' : 'large';
  return (
    <div className={styles.lights}>
      <span className={styles.crown}>{isCrowned ? <Crown /> : <Flag />}</span>
      <h2>{label}</h2>
      <p className={styles.names} data-size={size}>
        {names}
      </p>
      {children}
    </div>
  );
}

interface Step {
  readonly rank: number;
  readonly member: MemberNameFragment;
  readonly points?: number;
}

function Podium({ steps, caption }: { steps: readonly Step[]; caption: string }): ReactNode {
  return (
    <figure className={styles.podium}>
      <ol>
        {steps.slice(0, 3).map(({ rank, member, points }) => (
          <li key={member.id} data-rank={rank}>
            <Avatar name={member.name} size="2.6em" />
            <strong>{member.name}</strong>
            <div>
              <b>{rank}</b>
              {points !== undefined && <small>{formatPoints(points)} pts</small>}
            </div>
          </li>
        ))}
      </ol>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Champion({ season }: { season: Season }): ReactNode {
  const { champions, review } = season;
  const { standings, nightCount, resultCount } = review;
  const isCrowned = champions.length > 0;
  const people = isCrowned
    ? champions
    : standings.filter(({ rank }) => rank === 1).map(({ member }) => member);
  const own = standings.find(({ member }) => people.length === 1 && member.id === people[0]?.id);
  const result = season.final?.decider?.result;
  const crownedLabel = champions.length === 1 ? 'Champion' : 'Champions';
  return (
    <>
      {isCrowned && <Confetti />}
      <div className={styles.champion}>
        <NamesInLights
          people={people}
          isCrowned={isCrowned}
          label={isCrowned ? crownedLabel : 'In the lead'}
        >
          {result && isCrowned && <p>Won the final, at {result.title}</p>}
          {own && (
            <p>
              {formatPoints(own.points)} {own.points === 1 ? 'point' : 'points'}
              {own.wins > 0 && ` and ${plural(own.wins, 'win')}`} in the season
            </p>
          )}
          <ul className={styles.totals}>
            {nightCount > 0 && <li>{plural(nightCount, 'night')}</li>}
            {resultCount > 0 && <li>{plural(resultCount, 'game')}</li>}
            <li>{plural(standings.length, 'player')}</li>
          </ul>
        </NamesInLights>
        {result && isCrowned ? (
          <Podium
            caption="The final"
            steps={result.places.map(({ place, member }) => ({ rank: place, member }))}
          />
        ) : (
          <Podium caption="On points" steps={standings} />
        )}
      </div>
    </>
  );
}
