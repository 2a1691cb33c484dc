import { Equal, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberNameFragment as Member } from '@/generated/graphql.ts';
import { Button, Choice, Row, Stack, Text, type ValueProps } from '@/kit/index.ts';
import type { League } from '../../common.ts';
import {
  type Draft,
  type Grouping,
  isPlaced,
  membersOf,
  type Ranking,
  withGrouping,
  withMember,
  withRanking,
  withRestTied,
} from './draft.ts';
import { PlayerChooser } from './player-chooser.tsx';
import { SideList } from './side-list.tsx';

const MOST_PLAYERS = { refereed: 12, other: 30 };

const GROUPINGS: readonly { value: Grouping; label: string }[] = [
  { value: 'ALONE', label: 'Each alone' },
  { value: 'TEAMS', label: 'Teams' },
  { value: 'ONE_SIDE', label: 'Co-op or solo' },
];
const RANKINGS: readonly { value: Ranking; label: string }[] = [
  { value: 'TAPS', label: 'Tap in order' },
  { value: 'HIGHEST', label: 'High score' },
  { value: 'LOWEST', label: 'Low score' },
];
const ENDINGS = [
  { value: 'won', label: 'Won' },
  { value: 'lost', label: 'Lost' },
] as const;

function promptFor({ grouping, ranking, sides, openTeam }: Draft): string {
  if (grouping === 'TEAMS') {
    if (sides.some(({ team }) => team !== null && team === openTeam))
      return 'Who else is in this team?';
    if (sides.length > 0) return 'Who is in the next team?';
    return ranking === 'TAPS' ? 'Tap everyone in the winning team.' : 'Tap everyone in one team.';
  }
  if (grouping === 'ONE_SIDE' || ranking !== 'TAPS') return 'Tap everyone who played.';
  return sides.length === 0 ? 'Tap the winner, and then the others in order.' : 'Who came next?';
}

function HowItWasPlayed({ value: draft, onChange }: ValueProps<Draft>): ReactNode {
  const chosen = { ...draft, isWayChosen: true };
  return (
    <>
      <Choice
        label="Sides"
        hideLabel
        options={GROUPINGS}
        value={draft.grouping}
        onChange={(grouping) => onChange(withGrouping(chosen, grouping))}
      />
      {draft.grouping === 'ONE_SIDE' ? (
        <Choice
          label="Outcome"
          hideLabel
          options={ENDINGS}
          value={draft.isWon ? 'won' : 'lost'}
          onChange={(ending) => onChange({ ...draft, isWon: ending === 'won' })}
        />
      ) : (
        <Choice
          label="Places"
          hideLabel
          options={RANKINGS}
          value={draft.ranking}
          onChange={(ranking) => onChange(withRanking(chosen, ranking))}
        />
      )}
    </>
  );
}

interface OutcomeEditorProps extends ValueProps<Draft> {
  readonly league: League;
  readonly present: readonly Member[];
  readonly regulars: readonly Member[];
}

export function OutcomeEditor({
  league,
  present,
  regulars,
  ...props
}: OutcomeEditorProps): ReactNode {
  const { value: draft, onChange } = props;
  const { sides, grouping, expected } = draft;
  const hasRoom = membersOf(draft).length < MOST_PLAYERS[draft.isRefereed ? 'refereed' : 'other'];
  const missing = expected.filter((member) => !isPlaced(draft, member));
  const mayTieRest =
    grouping === 'ALONE' &&
    draft.ranking === 'TAPS' &&
    sides.length > 0 &&
    sides.length + missing.length > 2;
  const mayStartTeam = grouping === 'TEAMS' && draft.openTeam !== null && hasRoom;
  const isComplete = expected.length > 0 && missing.length === 0;
  return (
    <Stack gap={3}>
      {!draft.isRefereed && <HowItWasPlayed {...props} />}
      <SideList {...props} />
      {hasRoom && (
        <>
          {!isComplete && (
            <Text soft size="small">
              {promptFor(draft)}
            </Text>
          )}
          <PlayerChooser
            league={league}
            likely={expected.length > 0 ? expected : present}
            regulars={[...present, ...regulars]}
            isPlaced={(member) => isPlaced(draft, member)}
            onTap={(member) => onChange(withMember(draft, member))}
          />
        </>
      )}
      {(mayTieRest || mayStartTeam) && (
        <Row>
          {mayTieRest ? (
            <Button size="small" icon={<Equal />} onClick={() => onChange(withRestTied(draft))}>
              The rest tied for second
            </Button>
          ) : (
            <Button
              size="small"
              variant="purple"
              icon={<Plus />}
              onClick={() => onChange({ ...draft, openTeam: null })}
            >
              Next team
            </Button>
          )}
        </Row>
      )}
    </Stack>
  );
}
