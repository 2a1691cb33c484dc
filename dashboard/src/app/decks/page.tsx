export { DeckListPage as default } from '@/decks/deck-list-page.tsx';
