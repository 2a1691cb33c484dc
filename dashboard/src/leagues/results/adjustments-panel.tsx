import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type AdjustmentLineFragment,
  ExportLeagueAdjustmentsDocument,
  LeagueAdjustmentsDocument,
  RestoreAdjustmentDocument,
  VoidAdjustmentDocument,
} from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  downloadFile,
  formatDate,
  Menu,
  PagedList,
  Panel,
  Row,
  Stack,
  Text,
  useAsk,
  usePaged,
} from '@/kit/index.ts';
import { isOrganiser, type League, signedPoints, useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { Person } from '../parts.tsx';
import { AdjustPointsButton } from '../adjustment-dialog.tsx';
import { describeAdjustment } from './adjustment-words.ts';

function AdjustmentItem({
  league,
  adjustment,
}: {
  league: League;
  adjustment: AdjustmentLineFragment;
}): ReactNode {
  const { id, member, points, date, reason, isVoid } = adjustment;
  const change = useLeagueChange();
  const item = isVoid
    ? { label: 'Restore', onSelect: () => change(RestoreAdjustmentDocument, { id }) }
    : { label: 'Void', onSelect: () => change(VoidAdjustmentDocument, { id }), isDangerous: true };
  return (
    <li>
      <Stack gap={1}>
        <Row gap={2}>
          <Person member={member} leagueId={league.id} />
          <strong>{isVoid ? <s>{signedPoints(points)}</s> : signedPoints(points)}</strong>
          {isVoid && <Badge tone="bad">Void</Badge>}
        </Row>
        <Text soft size="small">
          {formatDate(date)} · <bdi>{reason}</bdi>
        </Text>
      </Stack>
      {isOrganiser(league) && (
        <Menu label={`Actions for ${describeAdjustment(adjustment)}`} items={[item]} />
      )}
    </li>
  );
}

interface AdjustmentsPanelProps {
  readonly league: League;
  readonly seasonId: string | null;
  readonly memberId?: string;
}

function ExportButton({ league, seasonId }: AdjustmentsPanelProps): ReactNode {
  const ask = useAsk();
  async function download(): Promise<void> {
    const data = await ask(ExportLeagueAdjustmentsDocument, { id: league.id, seasonId });
    if (data.league) downloadFile(data.league.file);
  }
  return (
    <Row>
      <Button icon={<Download />} action={download}>
        Export points
      </Button>
    </Row>
  );
}

export function AdjustmentsPanel({ league, seasonId, memberId }: AdjustmentsPanelProps): ReactNode {
  const paged = usePaged(
    LeagueAdjustmentsDocument,
    { id: league.id, seasonId, memberId },
    (data) => data.league?.adjustments,
  );
  const add = isOrganiser(league) && <AdjustPointsButton league={league} memberId={memberId} />;
  return (
    <Panel title="Points by hand" actions={add}>
      <PagedList paged={paged} empty={<Text soft>None have been given or taken.</Text>}>
        {(adjustments) => (
          <>
            {memberId === undefined && <ExportButton league={league} seasonId={seasonId} />}
            <ul className={styles.lines} aria-label="Points by hand">
              {adjustments.map((adjustment) => (
                <AdjustmentItem key={adjustment.id} league={league} adjustment={adjustment} />
              ))}
            </ul>
          </>
        )}
      </PagedList>
    </Panel>
  );
}
