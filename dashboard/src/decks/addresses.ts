export function deckAddress(id: string, page: 'deck' | 'import' | 'print' = 'deck'): string {
  return `/decks/${page}/?${new URLSearchParams({ id })}`;
}
