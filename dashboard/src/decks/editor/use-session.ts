import { dataOf } from '@/api/hooks.ts';
import { DeckCardsSinceDocument, SaveDeckEditsDocument } from '@/generated/graphql.ts';
import { RecallNightError, useSession } from '@/kit/index.ts';
import { useEffect, useMemo } from 'react';
import { type Client, useClient } from 'urql';
import { COLORS, excess } from './rows.ts';
import { EditorSession } from './session.ts';

interface OpenSession {
  readonly session: EditorSession;
  /** Each login has a client of its own. */
  readonly link: { client: Client };
}

// A session outlives its page and its login, so that edits which are not yet saved survive a click on
// a link, and signing in again. The key is the player and the deck.
const sessions = new Map<string, OpenSession>();

function openSession(client: Client, id: string): OpenSession {
  const link = { client };
  const session = new EditorSession({
    async cardsSince(fromVersion) {
      const options = { requestPolicy: 'network-only' } as const;
      const { deck } = dataOf(
        await link.client.query(DeckCardsSinceDocument, { id, fromVersion }, options),
      );
      if (!deck) throw new RecallNightError('NOT_FOUND', 'You can no longer see this deck.');
      return deck;
    },
    save: async (edits, fromVersion) =>
      dataOf(await link.client.mutation(SaveDeckEditsDocument, { id, edits, fromVersion }))
        .editDeck,
  });
  addEventListener('beforeunload', (event) => {
    const { isSaving, conflicts, rows } = session.state;
    const isTooLong = rows.some((row) => COLORS.some((color) => excess(row[color]) > 0));
    if (isSaving || conflicts.length > 0 || isTooLong) event.preventDefault();
    void session.sync();
  });
  return { session, link };
}

function sessionOf(client: Client, playerId: string | undefined, id: string): EditorSession {
  const key = `${playerId ?? ''} ${id}`;
  const open = sessions.get(key) ?? openSession(client, id);
  sessions.set(key, open);
  open.link.client = client;
  return open.session;
}

export function useEditorSession(deck: { id: string; version: number }): EditorSession {
  const client = useClient();
  const playerId = useSession().viewer?.id;
  const session = useMemo(() => sessionOf(client, playerId, deck.id), [client, playerId, deck.id]);
  useEffect(() => session.hear(deck.version), [session, deck.version]);
  useEffect(() => {
    if (session.state.isSaving) void session.sync();
    return () => void session.sync();
  }, [session]);
  return session;
}
