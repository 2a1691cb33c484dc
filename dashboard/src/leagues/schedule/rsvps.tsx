import { Check, UserPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type NightScheduleFragment,
  type RsvpAnswer,
  SetRsvpDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  Choice,
  Dialog,
  Form,
  FormActions,
  Panel,
  Row,
  Select,
  Text,
} from '@/kit/index.ts';
import { isOrganiser, type League, namesOf, useLeagueChange } from '../common.ts';
import { ANSWERS, formatDay } from './words.ts';

/** A second tap takes the answer back. */
export function RsvpButtons({
  night: { id, date, myRsvp },
}: {
  night: Pick<NightScheduleFragment, 'id' | 'date' | 'myRsvp'>;
}): ReactNode {
  const change = useLeagueChange();
  return (
    <Row gap={2} role="group" aria-label={`Are you coming on ${formatDay(date)}?`}>
      {ANSWERS.map(({ value, label }) => {
        const isMine = value === myRsvp;
        return (
          <Button
            key={value}
            size="small"
            variant={isMine ? 'purple' : 'secondary'}
            icon={isMine && <Check />}
            aria-pressed={isMine}
            action={() => change(SetRsvpDocument, { nightId: id, answer: isMine ? null : value })}
          >
            {label}
          </Button>
        );
      })}
    </Row>
  );
}

interface RsvpProps {
  readonly night: NightScheduleFragment;
  readonly league: League;
}

function AnswerForDialog({
  night,
  league,
  onClose,
}: RsvpProps & { onClose: () => void }): ReactNode {
  const change = useLeagueChange();
  const [memberId, setMemberId] = useState('');
  const [answer, setAnswer] = useState<RsvpAnswer | ''>('YES');
  const people = league.members.filter(({ isRetired }) => !isRetired);
  const save = (): Promise<void> =>
    change(SetRsvpDocument, { nightId: night.id, memberId, answer: answer || null }).then(onClose);
  return (
    <Dialog title="Answer for someone" onClose={onClose}>
      <Form onSubmit={save}>
        <Select
          label="Who"
          name="memberId"
          required
          value={memberId}
          onChange={setMemberId}
          options={[
            { value: '', label: 'Choose…' },
            ...people.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
        <Choice<RsvpAnswer | ''>
          label="Their answer"
          value={answer}
          onChange={setAnswer}
          options={[...ANSWERS, { value: '', label: 'None' }]}
        />
        <FormActions onCancel={onClose}>Save the answer</FormActions>
      </Form>
    </Dialog>
  );
}

export function RsvpPanel({ night, league }: RsvpProps): ReactNode {
  const [isAnswering, setAnswering] = useState(false);
  if (night.date < league.today || night.endedAt !== null) return null;
  const answerFor = isOrganiser(league) && (
    <Row>
      <Button size="small" icon={<UserPen />} onClick={() => setAnswering(true)}>
        Answer for someone
      </Button>
    </Row>
  );
  return (
    <Panel title="Are you coming?">
      <RsvpButtons night={night} />
      {night.rsvps.length === 0 && <Text soft>Nobody has answered yet.</Text>}
      {ANSWERS.map(({ value, label }) => {
        const people = night.rsvps.filter(({ answer }) => answer === value);
        return (
          people.length > 0 && (
            <p key={value}>
              <strong>
                {label} ({people.length}):
              </strong>{' '}
              {namesOf(people.map(({ member }) => member))}
            </p>
          )
        );
      })}
      {answerFor}
      {isAnswering && (
        <AnswerForDialog night={night} league={league} onClose={() => setAnswering(false)} />
      )}
    </Panel>
  );
}
