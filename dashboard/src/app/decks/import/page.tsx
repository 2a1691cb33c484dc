export { ImportPage as default } from '@/decks/import/import-page.tsx';
