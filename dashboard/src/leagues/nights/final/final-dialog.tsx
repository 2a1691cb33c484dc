import { type ReactNode, useCallback, useState } from 'react';
import { newKey } from '@/api/sdk.ts';
import {
  FinalContendersDocument,
  type LeagueSeasonFragment,
  type NightDeskFragment,
  OpenFinalDocument,
  ProposeFinalDocument,
  type ProposeFinalQuery,
  SetAttendanceDocument,
} from '@/generated/graphql.ts';
import {
  Dialog,
  Form,
  FormActions,
  Grid,
  Loading,
  Notice,
  NumberField,
  plural,
  Stack,
  Text,
  useAsk,
  useLoad,
  useMutate,
} from '@/kit/index.ts';
import { type League, namesOf, useLeagueChange } from '../../common.ts';
import { NameChips, Person } from '../../parts.tsx';
import { RoundFields, roundInputOf, USUAL_ROUND } from '../../round-fields.tsx';
import { lacksResult } from '../tables.ts';
import { useProposal } from '../use-proposal.ts';
import { describeAdvancing } from './final-stage.tsx';
import styles from './finals.module.css';

/** How far below the last seat the standings are offered, for stand-ins. */
const SPARE_CONTENDERS = 6;

type Draw = ProposeFinalQuery['proposeFinal'];

function DrawnTables({
  draw: { stage, tables, advancing, absent, tiedOut },
}: {
  draw: Draw;
}): ReactNode {
  return (
    <>
      <div className={styles.draw}>
        {tables.map((entrants, index) => {
          const name = stage === 'HEAT' ? `Heat ${index + 1}` : 'The final';
          return (
            <div key={name} role="group" aria-label={name}>
              <h3>{name}</h3>
              <ul>
                {entrants.map(({ member, seed }) => (
                  <li key={member.id}>
                    <Person member={member} />
                    {seed && (
                      <Text soft size="small">
                        Seed {seed}
                      </Text>
                    )}
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
      </div>
      {advancing !== null && <p>{describeAdvancing(advancing)}</p>}
      {absent.length > 0 && <Notice>Not here, so passed over: {namesOf(absent)}.</Notice>}
      {tiedOut.length > 0 && (
        <Notice>
          Level with someone who has a seat, but out on the tie-break: {namesOf(tiedOut)}. A tie in
          the standings goes to fewer games played and then by name, and one in a heat to the better
          seed.
        </Notice>
      )}
    </>
  );
}

interface FinalDialogProps {
  readonly night: NightDeskFragment;
  readonly league: League;
  readonly season: LeagueSeasonFragment;
  readonly onClose: () => void;
}

export function FinalDialog({ night, league, season, onClose }: FinalDialogProps): ReactNode {
  const [nightId, seasonId] = [night.id, season.id];
  const ask = useAsk();
  const mutate = useMutate();
  const change = useLeagueChange();
  const [key] = useState(newKey);
  const [choice, setChoice] = useState(USUAL_ROUND);
  const [size, setSize] = useState<number | null>(4);
  const [wantedTableSize, setTableSize] = useState<number | null>(5);
  const tableSize = wantedTableSize ?? 5;
  const present = night.attendees.map(({ id }) => id);
  const standings =
    useLoad(FinalContendersDocument, { id: league.id, seasonId }).data?.league?.standings ?? [];
  // The night's results stand for all else that could change the draw while this is open.
  const request = JSON.stringify([size, tableSize, present, night.results]);
  const heats = season.final?.heats ?? [];
  const missing = heats.length === 0 ? night.tables.filter(lacksResult).length : 0;

  const propose = useCallback(
    async () =>
      (await ask(ProposeFinalDocument, { seasonId, nightId, size, tableSize })).proposeFinal,
    [ask, seasonId, nightId, size, tableSize],
  );
  const { data: draw, failure } = useProposal(request, propose);

  async function open(): Promise<void> {
    const tables = draw?.tables.map((entrants) => entrants.map(({ member }) => member.id));
    await change(OpenFinalDocument, {
      seasonId,
      size,
      input: { ...roundInputOf(choice), nightId, key, tableSize, tables },
    });
    onClose();
  }

  const reach =
    (draw?.tables.flat().length ?? size ?? 0) + (draw?.absent.length ?? 0) + SPARE_CONTENDERS;
  return (
    <Dialog
      title={`The final of ${season.name}`}
      description="Its games give no points, and its winner is the champion."
      onClose={onClose}
      isWide
    >
      <Form onSubmit={open}>
        {missing > 0 && (
          <Notice tone="orange">
            This night has {plural(missing, 'missing result')}, which could change who qualifies.
          </Notice>
        )}
        {heats.length === 0 && (
          <Grid min="8rem">
            <NumberField
              label="Players"
              hint="The best of those here."
              min={2}
              required
              value={size}
              onChange={setSize}
            />
            <NumberField
              label="At a table"
              hint="More players play heats."
              min={2}
              max={12}
              required
              value={wantedTableSize}
              onChange={setTableSize}
            />
          </Grid>
        )}
        <Stack gap={2}>
          <strong>Who is here, in order of the standings</strong>
          <NameChips
            label="Who is here"
            people={standings
              .slice(0, Math.max(reach, heats.length * 12))
              .map(({ member }) => member)}
            isOn={(id) => present.includes(id)}
            onTap={({ id }) =>
              mutate(SetAttendanceDocument, {
                nightId,
                memberIds: [id],
                isPresent: !present.includes(id),
              })
            }
          />
        </Stack>
        {draw && <DrawnTables draw={draw} />}
        {failure && <Notice tone="bad">{failure.message}</Notice>}
        {!draw && !failure && <Loading />}
        <RoundFields league={league} value={choice} onChange={setChoice} />
        <FormActions onCancel={onClose} disabled={!draw}>
          {draw?.stage === 'HEAT' ? 'Open the heats' : 'Open the final'}
        </FormActions>
      </Form>
    </Dialog>
  );
}
