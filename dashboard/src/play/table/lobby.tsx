import { Bot, Play, WifiOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLive, useOwnSeat } from '@/game-kit/play/live.ts';
import { Avatar, Button, IconButton, Menu } from '@/kit/index.ts';
import type { BotStrength, Game, Seat } from '@/api/sdk.ts';
import { isOffline } from '@/game-kit/play/words.ts';
import { useOwnNight } from '../night/own-night.tsx';
import { Rules } from './how-to-play.tsx';
import { Invitation } from './invitation.tsx';
import styles from './lobby.module.css';
import { useRemovePlayer } from './seat-dialogs.tsx';

export const BOT_STRENGTHS: readonly { value: BotStrength; label: string }[] = [
  { value: 'EASY', label: 'Easy' },
  { value: 'MEDIUM', label: 'Medium' },
  { value: 'HARD', label: 'Hard' },
];

function describeSettings(game: Game, detail: string | null): string {
  const way = game.settings.spoken ? 'Spoken, in one room' : 'Typed';
  return [way, detail, game.leagueId !== null && 'League game'].filter(Boolean).join(' · ');
}

function describeWait(game: Game): string {
  const seat = game.seats.find(({ player }) => player.id === game.host.id);
  const wait = `Waiting for ${seat?.name ?? 'the host'} to start.`;
  return game.isHostConnected ? wait : `${wait} They are not connected.`;
}

export function Lobby(): ReactNode {
  const { game, table, screen, screens } = useLive();
  const can = (move: Game['legalMoves'][number]): boolean => game.legalMoves.includes(move);
  const hasControls = can('ABANDON_GAME');
  // An organiser starts a night's games from the night's page, and so is not connected to each.
  const isNightsGame = useOwnNight()?.myTable?.gameId === game.id;
  const invites = hasControls || screen === 'tv';
  const bots = BOT_STRENGTHS.map(({ value, label }) => ({
    label,
    onSelect: () => table.addBot(value),
  }));
  return (
    <div className={styles.lobby} data-screen={screen}>
      {invites && game.code !== null && <Invitation code={game.code} />}
      <section className={styles.roster}>
        <div>
          <h1>{invites || game.mySeat === null ? 'Who’s playing?' : 'You’re in!'}</h1>
          <p>{describeSettings(game, screens.describeSettings(game))}</p>
        </div>
        <ol aria-label="Seats" data-many={game.seats.length > 6 || undefined}>
          {game.seats.map((seat) => (
            <LobbySeat key={seat.player.id} seat={seat} />
          ))}
          {game.seats.length < 2 && <li className={styles.free}>Waiting for players…</li>}
        </ol>
        {hasControls ? (
          <div className={styles.start}>
            {can('ADD_BOT') && (
              <Menu
                label="Add a bot"
                items={bots}
                trigger={
                  <Button size="large" icon={<Bot />}>
                    Add a bot
                  </Button>
                }
              />
            )}
            <Button
              size="large"
              variant="primary"
              icon={<Play />}
              disabled={!can('START_GAME')}
              action={() => table.startGame()}
            >
              Start
            </Button>
          </div>
        ) : (
          <p role="status">
            {isNightsGame ? 'Waiting for the organiser to start.' : describeWait(game)}
          </p>
        )}
      </section>
      {!invites && (
        <section className={styles.howToPlay}>
          <h2>How to play</h2>
          <Rules kind={game.kind} />
        </section>
      )}
    </div>
  );
}

function LobbySeat({ seat }: { seat: Seat }): ReactNode {
  const { game } = useLive();
  const remove = useRemovePlayer();
  const notes = [
    useOwnSeat() === seat.index && 'You',
    seat.player.id === game.host.id && 'Host',
    BOT_STRENGTHS.find(({ value }) => value === seat.botStrength)?.label,
    isOffline(game, seat) && 'Offline',
  ].filter(Boolean);
  return (
    <li className={styles.lobbySeat} data-offline={isOffline(game, seat) || undefined}>
      <Avatar name={seat.name} isBot={seat.player.isBot} size="2.2em" />
      <span>
        <bdi>{seat.name}</bdi>
        {notes.length > 0 && <small>{notes.join(' · ')}</small>}
      </span>
      {isOffline(game, seat) && <WifiOff />}
      {game.legalMoves.includes('REMOVE_PLAYER') && seat.index !== game.mySeat && (
        <IconButton size="small" label={`Remove ${seat.name}`} action={() => remove(seat)}>
          <X />
        </IconButton>
      )}
    </li>
  );
}
