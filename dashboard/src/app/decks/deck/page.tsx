export { DeckPage as default } from '@/decks/deck-page.tsx';
