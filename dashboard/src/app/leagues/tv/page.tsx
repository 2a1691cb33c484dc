export { ScoreboardPage as default } from '@/leagues/nights/scoreboard-page.tsx';
