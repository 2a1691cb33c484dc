export { ImportPage as default } from '@/leagues/results/import-page.tsx';
