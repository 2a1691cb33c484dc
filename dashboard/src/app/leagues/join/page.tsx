export { JoinPage as default } from '@/leagues/people/join-page.tsx';
