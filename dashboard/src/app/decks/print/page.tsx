export { PrintPage as default } from '@/decks/print-page.tsx';
