import { useLive } from '@/game-kit/play/live.ts';
import { spacedCode } from '@/game-kit/play/words.ts';
import {
  chooseAddress,
  CopyButton,
  Notice,
  QrCode,
  Row,
  Select,
  usePublicAddress,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import styles from './lobby.module.css';

export function Invitation({ code }: { code: string }): ReactNode {
  const { screen } = useLive();
  const { url, choices } = usePublicAddress();
  const joinUrl = `${url}/join/?code=${code}`;
  const tvUrl = `${url}/tv/?code=${code}`;
  const { host, hostname } = new URL(joinUrl);
  return (
    <div className={styles.invitation}>
      <div className={styles.ticket}>
        <QrCode url={joinUrl} label={`QR code for ${joinUrl}`} size="var(--qr-size)" />
        <div>
          <p>
            Scan, or go to <b>{host}</b>
          </p>
          <strong data-code={code}>{spacedCode(code)}</strong>
        </div>
      </div>
      {screen === 'play' && (
        <Row gap={2} justify="center">
          <CopyButton size="small" text={joinUrl}>
            Link to join
          </CopyButton>
          <CopyButton size="small" text={tvUrl}>
            Link for a TV
          </CopyButton>
        </Row>
      )}
      {choices.length > 1 && (
        <Select
          label="Network that the phones are on"
          value={url}
          onChange={chooseAddress}
          options={choices.map((choice) => ({
            value: choice.url,
            label: `${new URL(choice.url).hostname} (${choice.adapter})`,
          }))}
        />
      )}
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname) && (
        <Notice tone="orange">
          Phones cannot reach this address. Start the server with <code>npm run game-night</code>,
          or with <code>--host 0.0.0.0</code>.
        </Notice>
      )}
    </div>
  );
}
