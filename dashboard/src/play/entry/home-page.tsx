import { Bot, Tv, Users } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { GameDefinition } from '@/game-kit/definition.ts';
import { Button, ButtonLink, Form, Link, Page } from '@/kit/index.ts';
import { SubmitButton, useSession } from '@/kit/index.ts';
import { GAMES } from '@/games/index.ts';
import { NightGuide } from '../night/guides.tsx';
import { HowToPlay } from '../table/how-to-play.tsx';
import { BotsDialog } from './bots-dialog.tsx';
import styles from './entry.module.css';
import { CodeField } from './fields.tsx';
import { OpenGames } from './open-games.tsx';

export function HomePage(): ReactNode {
  const router = useRouter();
  const { viewer } = useSession();
  const [code, setCode] = useState('');
  const [botGame, setBotGame] = useState<GameDefinition | null>(null);
  return (
    <Page title="Recall Night" hideHeading>
      <NightGuide />
      <div className={styles.hero}>
        <div>
          <h2>
            How good is your memory, <em>really?</em>
          </h2>
          <p>Party games. Phones are the controllers, and any screen can be the table.</p>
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
        {GAMES.map((game) => (
          <section
            key={game.kind}
            className={styles.game}
            data-color={game.color}
            aria-label={game.title}
          >
            <div className={styles.picture} aria-hidden>
              {game.picture}
            </div>
            <div className={styles.title}>
              <h2>{game.title}</h2>
              <span>{game.players}</span>
              <HowToPlay kind={game.kind} />
            </div>
            <p>{game.pitch}</p>
            <div className={styles.ways}>
              <Button
                size="large"
                variant="primary"
                icon={<Bot />}
                onClick={() => setBotGame(game)}
              >
                Play the bots
              </Button>
              <ButtonLink size="large" icon={<Users />} href={`/host/?kind=${game.kind}`}>
                Host
              </ButtonLink>
            </div>
          </section>
        ))}
      </div>
      {botGame && <BotsDialog game={botGame} onClose={() => setBotGame(null)} />}
    </Page>
  );
}
