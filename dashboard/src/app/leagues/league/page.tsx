export { LeaguePage as default } from '@/leagues/league/league-page.tsx';
