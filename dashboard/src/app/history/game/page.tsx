export { ReplayPage as default } from '@/history/replay/replay-page.tsx';
