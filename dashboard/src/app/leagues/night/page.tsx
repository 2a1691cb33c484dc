export { NightPage as default } from '@/leagues/nights/night-page.tsx';
