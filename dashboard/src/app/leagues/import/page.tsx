export { ImportPage as default } from '@/leagues/import/import-page.tsx';
