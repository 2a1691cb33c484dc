import { ArrowUp, Equal, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton, NumberField, type ValueProps } from '@/kit/index.ts';
import { namesOf } from '../../common.ts';
import { Rank } from '../../figures/standings-table.tsx';
import shared from '../../leagues.module.css';
import {
  type Draft,
  placesOfSides,
  scoreOf,
  type Side,
  withoutPlayer,
  withScore,
} from './draft.ts';
import styles from './entry.module.css';

interface SideProps extends ValueProps<Draft> {
  readonly side: Side;
  readonly index: number;
}

function nameOf({ players }: Side): string {
  return namesOf(players.map(({ member }) => member));
}

function Members({ value: draft, onChange, side }: SideProps): ReactNode {
  if (draft.grouping === 'ALONE') return <span className={styles.name}>{nameOf(side)}</span>;
  return (
    <span className={`${shared.chips} ${styles.name}`}>
      {side.players.map((player, index) => (
        <Button
          key={index}
          size="small"
          icon={<X />}
          aria-label={`Take ${player.member.name} out`}
          onClick={() => onChange(withoutPlayer(draft, player))}
        >
          {player.member.name}
        </Button>
      ))}
      {side.team !== null && draft.grouping === 'TEAMS' && side.team !== draft.openTeam && (
        <IconButton
          label={`Add to the team of ${nameOf(side)}`}
          onClick={() => onChange({ ...draft, openTeam: side.team })}
        >
          <Plus />
        </IconButton>
      )}
    </span>
  );
}

function OrderTools({ value: draft, onChange, side, index }: SideProps): ReactNode {
  const { sides, mayShareWin } = draft;
  const { isTiedWithAbove } = side;
  const setSides = (next: readonly Side[]): void => onChange({ ...draft, sides: next });
  return (
    <>
      {index > (mayShareWin ? 0 : 1) && (
        <IconButton
          label={`${nameOf(side)} tied with the one above`}
          aria-pressed={isTiedWithAbove}
          variant={isTiedWithAbove ? 'purple' : 'quiet'}
          onClick={() =>
            setSides(sides.with(index, { ...side, isTiedWithAbove: !isTiedWithAbove }))
          }
        >
          <Equal />
        </IconButton>
      )}
      {index > 0 && (
        <IconButton
          label={`Move ${nameOf(side)} up`}
          onClick={() => setSides(sides.toSpliced(index, 1).toSpliced(index - 1, 0, side))}
        >
          <ArrowUp />
        </IconButton>
      )}
    </>
  );
}

/** The sides of a draft, each with its place and what changes it. */
export function SideList(props: ValueProps<Draft>): ReactNode {
  const { value: draft, onChange } = props;
  const { sides, grouping, ranking } = draft;
  const places = placesOfSides(draft);
  const isByScore = ranking !== 'TAPS';
  const showsScores =
    isByScore || grouping === 'ONE_SIDE' || sides.some((side) => scoreOf(side) !== null);
  return (
    <ol className={`${shared.lines} ${styles.sides}`} aria-label="Finishing order">
      {sides.map((side, index) => {
        const [first] = side.players;
        const place = places[index] ?? null;
        // A void result may hold one member twice, after a merge.
        const isRepeat = sides
          .slice(0, index)
          .some(({ players }) => players[0].member.id === first.member.id);
        const isOpen = grouping === 'TEAMS' && side.team !== null && side.team === draft.openTeam;
        return (
          <li key={`${first.member.id} ${isRepeat}`} data-open={isOpen || undefined}>
            {grouping !== 'ONE_SIDE' && (
              <span className={styles.place}>{place !== null && <Rank rank={place} />}</span>
            )}
            <Members {...props} side={side} index={index} />
            <span className={shared.tools}>
              {showsScores && (
                <NumberField
                  label={`Score of ${nameOf(side)}`}
                  hideLabel
                  placeholder="Score"
                  className={styles.score}
                  step="any"
                  // A phone's plain number pad has no minus.
                  inputMode={undefined}
                  required={isByScore}
                  value={scoreOf(side)}
                  onChange={(score) => onChange(withScore(draft, side, score))}
                />
              )}
              {!isByScore && <OrderTools {...props} side={side} index={index} />}
              {grouping === 'ALONE' && (
                <IconButton
                  label={`Take ${first.member.name} out`}
                  onClick={() => onChange(withoutPlayer(draft, first))}
                >
                  <X />
                </IconButton>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
