export { MemberPage as default } from '@/leagues/people/member-page.tsx';
