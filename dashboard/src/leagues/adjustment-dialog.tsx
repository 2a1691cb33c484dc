import { Diff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newKey } from '@/api/sdk.ts';
import { AdjustPointsDocument } from '@/generated/graphql.ts';
import {
  Button,
  Choice,
  Dialog,
  Form,
  FormActions,
  NumberField,
  Select,
  TextField,
  toast,
} from '@/kit/index.ts';
import { isOrganiser, type League, useLeagueChange } from './common.ts';

const DIRECTIONS = [
  { value: 'give', label: 'Give' },
  { value: 'take', label: 'Take' },
];

interface AdjustmentDialogProps {
  readonly league: League;
  readonly memberId?: string;
  readonly onClose: () => void;
}

function AdjustmentDialog({ league, onClose, ...props }: AdjustmentDialogProps): ReactNode {
  const change = useLeagueChange();
  const [key] = useState(newKey);
  const [memberId, setMemberId] = useState(props.memberId ?? '');
  const [direction, setDirection] = useState('give');
  const [size, setSize] = useState<number | null>(1);
  const [date, setDate] = useState(league.today);
  const [reason, setReason] = useState('');

  async function save(): Promise<void> {
    const points = (size ?? 0) * (direction === 'give' ? 1 : -1);
    const input = { leagueId: league.id, memberId, date, points, reason, key };
    await change(AdjustPointsDocument, { input });
    toast.success(direction === 'give' ? 'Points given' : 'Points taken');
    onClose();
  }

  const members = league.members.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog title="Give or take points" onClose={onClose}>
      <Form onSubmit={save}>
        <Select
          label="Member"
          name="memberId"
          required
          options={[{ value: '', label: 'Choose a member' }, ...members]}
          value={memberId}
          onChange={setMemberId}
        />
        <Choice
          label="Give or take"
          hideLabel
          options={DIRECTIONS}
          value={direction}
          onChange={setDirection}
        />
        <NumberField
          label="Points"
          name="points"
          inputMode="decimal"
          min={0.01}
          step={0.01}
          required
          value={size}
          onChange={setSize}
        />
        <TextField
          label="Reason"
          name="reason"
          hint="All members can read it."
          required
          value={reason}
          onChange={setReason}
        />
        <TextField
          label="Date"
          name="date"
          type="date"
          hint="They count in that night’s standings, and always in its season’s."
          required
          value={date}
          onChange={setDate}
        />
        <FormActions onCancel={onClose}>
          {direction === 'give' ? 'Give the points' : 'Take the points'}
        </FormActions>
      </Form>
    </Dialog>
  );
}

/** Shown only to organisers. */
export function AdjustPointsButton(props: Omit<AdjustmentDialogProps, 'onClose'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    isOrganiser(props.league) && (
      <>
        <Button icon={<Diff />} onClick={() => setOpen(true)}>
          Give or take points
        </Button>
        {isOpen && <AdjustmentDialog {...props} onClose={() => setOpen(false)} />}
      </>
    )
  );
}
