export { PlayerPage as default } from '@/history/player/player-page.tsx';
