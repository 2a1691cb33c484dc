export { CheckInPage as default } from '@/leagues/nights/check-in-page.tsx';
