import { Bot, Tv, Users } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button, ButtonLink, Form, gameTitles, Link, NumberCard, Page } from '@/kit/index.ts';
import { SubmitButton, useSession } from '@/kit/index.ts';
import { GAME_KINDS, screensOf } from '@/games/index.ts';
import type { GameKind } from '@/api/sdk.ts';
import { HowToPlay } from '../table/how-to-play.tsx';
import { BotsDialog } from './bots-dialog.tsx';
import styles from './entry.module.css';
import { CodeField } from './fields.tsx';
import { OpenGames } from './open-games.tsx';

const PICTURES: Readonly<Record<GameKind, ReactNode>> = {
  DISTRACTION: [4, 9, 7, null].map((number) => (
    <NumberCard key={number} number={number} isOrange={number === 7} size="3.4em" />
  )),
  NO_PASS: ['Mia’s', 'wobbly', 'teapot'].map((word) => <b key={word}>{word}</b>),
};

export function HomePage(): ReactNode {
  const router = useRouter();
  const { viewer } = useSession();
  const [code, setCode] = useState('');
  const [botGame, setBotGame] = useState<GameKind | null>(null);
  return (
    <Page title="Recall Night" hideHeading>
      <div className={styles.hero}>
        <div>
          <h2>
            How good is your memory, <em>really?</em>
          </h2>
          <p>Two party games. Phones are the controllers, and any screen can be the table.</p>
        </div>
        <div className={styles.join}>
          <Form
            aria-label="Join a game"
            onSubmit={() => router.push(`/join/?code=${encodeURIComponent(code)}`)}
          >
            <CodeField value={code} onChange={setCode} />
            <SubmitButton size="large">Join</SubmitButton>
          </Form>
          <Link href="/tv/">
            <Tv /> Show a game on this screen
          </Link>
        </div>
      </div>
      {viewer && <OpenGames playerId={viewer.id} />}
      <div className={styles.games}>
        {GAME_KINDS.map((kind) => (
          <section
            key={kind}
            className={styles.game}
            data-kind={kind}
            aria-label={gameTitles[kind]}
          >
            <div className={styles.picture} aria-hidden>
              {PICTURES[kind]}
            </div>
            <div className={styles.title}>
              <h2>{gameTitles[kind]}</h2>
              <span>{screensOf({ kind }).players}</span>
              <HowToPlay kind={kind} />
            </div>
            <p>{screensOf({ kind }).pitch}</p>
            <div className={styles.ways}>
              <Button
                size="large"
                variant="primary"
                icon={<Bot />}
                onClick={() => setBotGame(kind)}
              >
                Play the bots
              </Button>
              <ButtonLink size="large" icon={<Users />} href={`/host/?kind=${kind}`}>
                Host
              </ButtonLink>
            </div>
          </section>
        ))}
      </div>
      {botGame && <BotsDialog kind={botGame} onClose={() => setBotGame(null)} />}
    </Page>
  );
}
