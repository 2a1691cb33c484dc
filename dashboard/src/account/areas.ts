/** What a key's scopes are about. Each is granted for reading or for writing. */
export const areas = [
  { id: 'PLAY', label: 'Play', hint: 'Read: games and history. Write: host, join and make moves.' },
  { id: 'DECKS', label: 'Decks', hint: 'Read: your private decks too. Write: edit and delete.' },
  { id: 'LEAGUES', label: 'Leagues', hint: 'Read: standings. Write: results, members and nights.' },
] as const;

export type Area = (typeof areas)[number]['id'];
