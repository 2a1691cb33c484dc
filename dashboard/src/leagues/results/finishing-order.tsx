import { ArrowUp, Equal, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberNameFragment, PlaceInput } from '@/generated/graphql.ts';
import { Button, IconButton, Row, Stack, Text } from '@/kit/index.ts';
import { Rank } from '../figures/standings-table.tsx';
import styles from '../leagues.module.css';
import { NameChips } from '../parts.tsx';

const MOST_PLAYERS = 12;

/** Stores who ties with whom, and derives the places, so that they cannot be misnumbered. */
export interface Finisher {
  readonly member: MemberNameFragment;
  readonly isTiedWithAbove: boolean;
}

export function placesOf(finishers: readonly Finisher[]): PlaceInput[] {
  return finishers.map(({ member }, index) => ({
    memberId: member.id,
    // Nobody shares first place.
    place:
      1 + finishers.findLastIndex((other, at) => at <= index && (at < 2 || !other.isTiedWithAbove)),
  }));
}

interface FinishingOrderProps {
  readonly people: readonly MemberNameFragment[];
  readonly finishers: readonly Finisher[];
  readonly onChange: (finishers: readonly Finisher[]) => void;
  /** Everyone known to have played, as at a night's table. */
  readonly tablemates?: readonly MemberNameFragment[];
}

export function FinishingOrder({
  people,
  finishers,
  onChange,
  tablemates = [],
}: FinishingOrderProps): ReactNode {
  const places = placesOf(finishers);
  const isUnplaced = ({ id }: MemberNameFragment): boolean =>
    !finishers.some(({ member }) => member.id === id);
  const everyone = [...finishers.map(({ member }) => member), ...tablemates.filter(isUnplaced)];
  return (
    <Stack gap={3}>
      <ol className={styles.lines} aria-label="Finishing order">
        {finishers.map((finisher, index) => {
          const { member, isTiedWithAbove } = finisher;
          const others = finishers.toSpliced(index, 1);
          return (
            <li
              key={`${member.id} ${finishers.slice(0, index).some((other) => other.member.id === member.id)}`}
            >
              <span className={styles.person}>
                <Rank rank={places[index]?.place ?? 1} /> <span>{member.name}</span>
              </span>
              <span className={styles.tools}>
                {index > 1 && (
                  <IconButton
                    label={`${member.name} tied with the one above`}
                    aria-pressed={isTiedWithAbove}
                    variant={isTiedWithAbove ? 'purple' : 'quiet'}
                    onClick={() =>
                      onChange(finishers.with(index, { member, isTiedWithAbove: !isTiedWithAbove }))
                    }
                  >
                    <Equal />
                  </IconButton>
                )}
                {index > 0 && (
                  <IconButton
                    label={`Move ${member.name} up`}
                    onClick={() => onChange(others.toSpliced(index - 1, 0, finisher))}
                  >
                    <ArrowUp />
                  </IconButton>
                )}
                <IconButton label={`Take ${member.name} out`} onClick={() => onChange(others)}>
                  <X />
                </IconButton>
              </span>
            </li>
          );
        })}
      </ol>
      {finishers.length < MOST_PLAYERS && people.some(isUnplaced) && (
        <>
          <Text soft size="small">
            {finishers.length === 0
              ? 'Tap the winner, and then the others in order.'
              : 'Who came next?'}
          </Text>
          <NameChips
            label="Players to add"
            people={people.filter(isUnplaced)}
            onTap={(member) => onChange([...finishers, { member, isTiedWithAbove: false }])}
          />
        </>
      )}
      {finishers.length > 0 && everyone.length > 2 && (
        <Row>
          <Button
            size="small"
            icon={<Equal />}
            onClick={() => onChange(everyone.map((member) => ({ member, isTiedWithAbove: true })))}
          >
            The rest tied for second
          </Button>
        </Row>
      )}
    </Stack>
  );
}
