import { type ReactNode, useState } from 'react';
import { DeleteLeagueDocument, UpdateLeagueDocument } from '@/generated/graphql.ts';
import {
  Button,
  CopyField,
  Form,
  Panel,
  Row,
  Stack,
  SubmitButton,
  Switch,
  TextField,
  toast,
  toastFailure,
  useConfirm,
  usePublicUrl,
} from '@/kit/index.ts';
import { type League, paths, useLeagueChange } from './common.ts';
import { EmbedPanel } from './embed-panel.tsx';
import { useLeaveLeague } from './leaving.ts';
import styles from './leagues.module.css';
import { TimeZoneField } from './parts.tsx';
import { WebhooksSection } from './webhooks/webhooks-section.tsx';

export function SettingsTab({ league }: { league: League }): ReactNode {
  const { id } = league;
  const change = useLeagueChange();
  const confirm = useConfirm();
  const leave = useLeaveLeague();
  const publicUrl = usePublicUrl(paths.league(id));
  const [name, setName] = useState(league.name);
  const [timeZone, setTimeZone] = useState(league.timeZone);

  async function save(): Promise<void> {
    await change(UpdateLeagueDocument, { input: { id, name, timeZone } });
    toast.success('Saved');
  }

  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: `Delete ${league.name}?`,
      description:
        'Its members, seasons, nights and results go for good. Export the results first if you may want them.',
      confirmLabel: 'Delete the league',
      isDangerous: true,
    });
    if (isSure) await leave(() => change(DeleteLeagueDocument, { id }));
  }

  return (
    <>
      <div className={styles.halves}>
        <Panel title="Name and time zone">
          <Form onSubmit={save}>
            <TextField label="Name" name="name" value={name} onChange={setName} required />
            <TimeZoneField value={timeZone} onChange={setTimeZone} />
            <Row>
              <SubmitButton>Save</SubmitButton>
            </Row>
          </Form>
        </Panel>
        <Stack>
          <Panel title="Public page">
            <Switch
              label="Anyone with the link can read the standings"
              hint="They see names, seasons, standings, ratings and streaks. Nights, results and games stay private."
              checked={league.isPublic}
              onChange={(isPublic) =>
                void change(UpdateLeagueDocument, { input: { id, isPublic } }).catch(toastFailure)
              }
            />
            {league.isPublic && (
              <>
                <Switch
                  label="Show the next night too"
                  hint="Its date, time and place. Never its QR code, or who is coming."
                  checked={league.showsNextNight}
                  onChange={(showsNextNight) =>
                    void change(UpdateLeagueDocument, { input: { id, showsNextNight } }).catch(
                      toastFailure,
                    )
                  }
                />
                <CopyField label="Link to the public page" text={publicUrl} />
              </>
            )}
          </Panel>
          {league.isPublic && <EmbedPanel league={league} />}
          {league.me?.role === 'OWNER' && (
            <Panel
              title="Delete the league"
              description="Its games stay in their players’ history."
            >
              <Row>
                <Button variant="danger" action={remove}>
                  Delete…
                </Button>
              </Row>
            </Panel>
          )}
        </Stack>
      </div>
      <WebhooksSection leagueId={id} />
    </>
  );
}
