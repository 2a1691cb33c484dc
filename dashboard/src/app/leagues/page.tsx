export { LeaguesPage as default } from '@/leagues/leagues-page.tsx';
