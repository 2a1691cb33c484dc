import { dataOf } from '@/api/hooks.ts';
import { currentToken } from '@/api/token.ts';
import {
  DeckCardsSinceDocument,
  ReadPastedCardsDocument,
  SaveDeckEditsDocument,
} from '@/generated/graphql.ts';
import { RecallNightError, toFileInput, useSession } from '@/kit/index.ts';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { type Client, useClient } from 'urql';
import { DeviceStore } from './device-store.ts';
import { COLORS } from './rows.ts';
import { type DeckServer, EditorSession, type EditorState } from './session.ts';
import { isEmpty } from './unsaved.ts';

interface Login {
  client: Client;
  token: string | null;
}

// A session outlives its page and its login, so that it goes on saving after a click on a link, and
// after signing in again. The key is the player and the deck.
const sessions = new Map<string, { session: EditorSession; login: Login }>();

function serverOf(login: Login, id: string): DeckServer {
  // Or one person's edits would be sent in the name of the next who signs in here.
  function client(): Client {
    if (login.token === currentToken()) return login.client;
    throw new RecallNightError('UNAUTHENTICATED', 'Sign in again to save your edits.');
  }
  return {
    async cardsSince(fromVersion) {
      const options = { requestPolicy: 'network-only' } as const;
      const { deck } = dataOf(
        await client().query(DeckCardsSinceDocument, { id, fromVersion }, options),
      );
      if (!deck) throw new RecallNightError('NOT_FOUND', 'You can no longer see this deck.');
      return deck;
    },
    save: async (edits, fromVersion) =>
      dataOf(await client().mutation(SaveDeckEditsDocument, { id, edits, fromVersion })).editDeck,
    async read(text) {
      const file = await toFileInput(new File([text], 'The text'));
      const answer = dataOf(await client().mutation(ReadPastedCardsDocument, { file }));
      const { added, skipped, notes, reading } = answer.importDeck;
      return {
        cards: added,
        colors: COLORS.filter((color) => reading[`${color}Column`] !== null),
        skipped,
        notes: notes.filter((note) => /left out|is the header/.test(note)),
      };
    },
  };
}

function openSession(login: Login, playerId: string, id: string): EditorSession {
  const session = new EditorSession(serverOf(login, id), new DeviceStore(playerId, id));
  addEventListener('online', () => void session.sync());
  addEventListener('beforeunload', (event) => {
    const { unsaved, isKept } = session.state;
    // The next person to sign in here is not asked about edits that wait safely for their author.
    const isInUse = login.token === currentToken();
    if (!isEmpty(unsaved) && (isInUse || !isKept)) event.preventDefault();
    void session.sync();
  });
  return session;
}

function sessionOf(login: Login, playerId: string, id: string): EditorSession {
  const key = `${playerId} ${id}`;
  const open = sessions.get(key) ?? { session: openSession(login, playerId, id), login };
  sessions.set(key, open);
  Object.assign(open.login, login);
  return open.session;
}

/** Edits belong to a player, so call it only once the login's viewer is known. */
export function useEditorSession({ id, version }: { id: string; version: number }): EditorSession {
  const client = useClient();
  const { viewer, token } = useSession();
  const playerId = viewer?.id ?? '';
  const session = useMemo(
    () => sessionOf({ client, token }, playerId, id),
    [client, token, playerId, id],
  );
  useEffect(() => session.hear(version), [session, version]);
  useEffect(() => {
    void session.sync();
    return () => void session.sync();
  }, [session, token]);
  return session;
}

export function useEditorState(session: EditorSession): EditorState {
  return useSyncExternalStore(session.subscribe, () => session.state);
}
