import { type ReactNode, useCallback, useState } from 'react';
import { newKey } from '@/api/sdk.ts';
import {
  type NightDeskFragment,
  OpenRoundDocument,
  ProposeTablesDocument,
  type Seating,
} from '@/generated/graphql.ts';
import {
  Dialog,
  Form,
  FormActions,
  Grid,
  Loading,
  Notice,
  Select,
  useAsk,
  useMutate,
  useSettled,
} from '@/kit/index.ts';
import { type League, namesOf } from '../common.ts';
import { type RoundChoice, RoundFields, roundInputOf } from '../round-fields.tsx';
import { type Plan, TablePlan } from './table-plan.tsx';
import { membersWhosePhone } from './tables.ts';
import { useProposal } from './use-proposal.ts';

const SEATINGS = [
  { value: 'MIXED', label: 'New opponents' },
  { value: 'BALANCED', label: 'Balanced by rating' },
] as const;

/** Most boxed games seat four, and a few seat a whole room. */
const SIZES = { refereed: { usual: 5, most: 12 }, other: { usual: 4, most: 30 } };

interface RoundDialogProps {
  readonly night: NightDeskFragment;
  readonly league: League;
  readonly round: number;
  /** Kept by the caller, so that the next round starts from it. */
  readonly choice: RoundChoice;
  readonly onChoice: (choice: RoundChoice) => void;
  readonly onClose: () => void;
}

export function RoundDialog(props: RoundDialogProps): ReactNode {
  const { night, league, round, choice, onChoice, onClose } = props;
  const nightId = night.id;
  const ask = useAsk();
  const mutate = useMutate();
  const [key] = useState(newKey);
  const [seating, setSeating] = useState<Seating>('MIXED');
  const [chosenSize, setSize] = useState<number | null>(null);
  const game = roundInputOf(choice);
  const { kind } = game;
  const { usual, most } = kind === 'OTHER' ? SIZES.other : SIZES.refereed;
  const tableSize = Math.min(chosenSize ?? usual, most);
  // Only ratings depend on the title, so typing one keeps any other tables as they were swapped.
  const title = useSettled((seating === 'BALANCED' && game.title) || null);
  const attendance = night.attendees.map(({ id }) => id);
  const request = JSON.stringify([kind, title, seating, tableSize, attendance]);
  const phoneless = game.realCards ? [] : membersWhosePhone(night, 'NONE');

  const propose = useCallback(async (): Promise<Plan> => {
    const wish = { nightId, kind, title: kind === 'OTHER' ? title : null, seating, tableSize };
    return (await ask(ProposeTablesDocument, wish)).proposeTables;
  }, [ask, nightId, kind, title, seating, tableSize]);
  const { data: plan, failure, replace } = useProposal(request, propose);

  async function open(): Promise<void> {
    const tables = plan?.map((members) => members.map(({ id }) => id));
    await mutate(OpenRoundDocument, {
      input: { ...game, nightId, key, seating, tableSize, tables },
    });
    onClose();
  }

  return (
    <Dialog title={`Round ${round}`} onClose={onClose} isWide>
      <Form onSubmit={open}>
        <RoundFields league={league} value={choice} onChange={onChoice} />
        <Grid min="9rem">
          <Select label="Seating" value={seating} onChange={setSeating} options={SEATINGS} />
          <Select
            label="At each table"
            value={String(tableSize)}
            onChange={(size) => setSize(Number(size))}
            options={Array.from({ length: most - 1 }, (_, index) => ({
              value: `${index + 2}`,
              label: `Up to ${index + 2}`,
            }))}
          />
        </Grid>
        {plan && <TablePlan key={request} plan={plan} onChange={replace} />}
        {phoneless.length > 0 && (
          <Notice tone="orange">
            No phone has checked in for {namesOf(phoneless)}. A table waits until one does, or until
            you start it without them.
          </Notice>
        )}
        {failure && <Notice tone="bad">{failure.message}</Notice>}
        {!plan && !failure && <Loading />}
        <FormActions onCancel={onClose}>Open the tables</FormActions>
      </Form>
    </Dialog>
  );
}
