import { useEffect, useMemo } from 'react';
import { type Client, useClient } from 'urql';
import { dataOf } from '@/api/hooks.ts';
import { DeckCardsSinceDocument, SaveDeckEditsDocument } from '@/generated/graphql.ts';
import { RecallNightError } from '@/kit/index.ts';
import { COLORS, excess } from './rows.ts';
import { EditorSession } from './session.ts';

// A session outlives its page, so that edits which are not yet saved survive a click on a link.
// Each login has a client of its own.
const sessions = new WeakMap<Client, Map<string, EditorSession>>();

function openSession(client: Client, id: string): EditorSession {
  const session = new EditorSession({
    async cardsSince(fromVersion) {
      const options = { requestPolicy: 'network-only' } as const;
      const { deck } = dataOf(
        await client.query(DeckCardsSinceDocument, { id, fromVersion }, options),
      );
      if (!deck) throw new RecallNightError('NOT_FOUND', 'You can no longer see this deck.');
      return deck;
    },
    save: async (edits, fromVersion) =>
      dataOf(await client.mutation(SaveDeckEditsDocument, { id, edits, fromVersion })).editDeck,
  });
  addEventListener('beforeunload', (event) => {
    const { isSaving, conflicts, rows } = session.state;
    const isTooLong = rows.some((row) => COLORS.some((color) => excess(row[color]) > 0));
    if (isSaving || conflicts.length > 0 || isTooLong) event.preventDefault();
    void session.sync();
  });
  return session;
}

function sessionOf(client: Client, id: string): EditorSession {
  const open = sessions.get(client) ?? new Map<string, EditorSession>();
  const session = open.get(id) ?? openSession(client, id);
  sessions.set(client, open.set(id, session));
  return session;
}

export function useEditorSession(deck: { id: string; version: number }): EditorSession {
  const client = useClient();
  const session = useMemo(() => sessionOf(client, deck.id), [client, deck.id]);
  useEffect(() => session.hear(deck.version), [session, deck.version]);
  useEffect(() => () => void session.sync(), [session]);
  return session;
}
