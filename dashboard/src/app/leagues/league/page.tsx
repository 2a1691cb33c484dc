export { LeaguePage as default } from '@/leagues/league-page.tsx';
