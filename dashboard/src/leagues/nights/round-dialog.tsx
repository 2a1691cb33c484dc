import { newKey } from '@/api/sdk.ts';
import { DeckPicker } from '@/game-kit/deck-picker.tsx';
import { FamilySwitch } from '@/game-kit/family-switch.tsx';
import { DEFAULT_GAME, gameOf, gameOptions } from '@/games/index.ts';
import {
  type GameKind,
  OpenRoundDocument,
  ProposeTablesDocument,
  type Seating,
} from '@/generated/graphql.ts';
import {
  Choice,
  Dialog,
  Form,
  FormActions,
  Grid,
  Loading,
  Notice,
  type RecallNightError,
  Select,
  useAsk,
  useMutate,
  whenAnswered,
} from '@/kit/index.ts';
import { type ReactNode, useEffect, useState } from 'react';
import { type Plan, TablePlan } from './table-plan.tsx';

const playModes = [
  { value: 'spoken', label: 'Out loud', description: 'Phones hold the cards, and people speak.' },
  {
    value: 'typed',
    label: 'Typed',
    description: 'The service judges it all, so every record is open.',
  },
  { value: 'cards', label: 'Real cards', description: 'No phones. You type in the results.' },
] as const;
type PlayMode = (typeof playModes)[number]['value'];

const seatings = [
  { value: 'MIXED', label: 'New opponents' },
  { value: 'BALANCED', label: 'Balanced by rating' },
] as const;

const sizes = Array.from({ length: 11 }, (_, index) => ({
  value: `${index + 2}`,
  label: `Up to ${index + 2}`,
}));

interface RoundDialogProps {
  readonly nightId: string;
  readonly round: number;
  /** Changes when someone comes or goes, which calls for new tables. */
  readonly attendance: string;
  readonly onClose: () => void;
}

export function RoundDialog({ nightId, round, attendance, onClose }: RoundDialogProps): ReactNode {
  const ask = useAsk();
  const mutate = useMutate();
  const [key] = useState(newKey);
  const [kind, setKind] = useState<GameKind>(DEFAULT_GAME.kind);
  const [playMode, setPlayMode] = useState<PlayMode>('spoken');
  const [seating, setSeating] = useState<Seating>('MIXED');
  const [size, setSize] = useState('5');
  const [deckIds, setDeckIds] = useState<readonly string[]>([]);
  const [family, setFamily] = useState(false);
  const [proposal, setProposal] = useState<{
    request: string;
    plan?: Plan;
    failure?: RecallNightError;
  } | null>(null);
  const request = [kind, seating, size, attendance].join();
  const { plan, failure } = proposal?.request === request ? proposal : {};
  const game = gameOf(kind);
  const hasDeck = game?.deckLabel !== undefined && playMode !== 'cards';

  useEffect(() => {
    return whenAnswered(
      ask(ProposeTablesDocument, { nightId, kind, seating, tableSize: Number(size) }),
      ({ proposeTables }) => setProposal({ request, plan: proposeTables }),
      (failure) => setProposal({ request, failure }),
    );
  }, [ask, nightId, kind, seating, size, request]);

  async function open(): Promise<void> {
    const input = {
      ...{ nightId, key, kind, seating, tableSize: Number(size) },
      tables: plan?.map((members) => members.map(({ id }) => id)),
      realCards: playMode === 'cards',
      spoken: playMode === 'spoken',
      ...game?.roundSettings?.(playMode !== 'typed'),
      deckIds: hasDeck && deckIds.length > 0 ? [...deckIds] : null,
      family,
    };
    await mutate(OpenRoundDocument, { input });
    onClose();
  }

  return (
    <Dialog title={`Round ${round}`} onClose={onClose} isWide>
      <Form onSubmit={open}>
        <Choice label="Game" value={kind} onChange={setKind} options={gameOptions} />
        <Choice
          label="How it is played"
          value={playMode}
          onChange={setPlayMode}
          options={playModes}
        />
        <Grid min="12rem">
          <Select label="Seating" value={seating} onChange={setSeating} options={seatings} />
          <Select label="At each table" value={size} onChange={setSize} options={sizes} />
          {hasDeck && <DeckPicker label="Deck" value={deckIds} onChange={setDeckIds} />}
        </Grid>
        {playMode !== 'cards' && <FamilySwitch value={family} onChange={setFamily} />}
        {plan && (
          <TablePlan
            key={request}
            plan={plan}
            onChange={(swapped) => setProposal({ request, plan: swapped })}
          />
        )}
        {failure && <Notice tone="bad">{failure.message}</Notice>}
        {!plan && !failure && <Loading />}
        <FormActions onCancel={onClose}>Open the tables</FormActions>
      </Form>
    </Dialog>
  );
}
