export { ReviewPage as default } from '@/leagues/review/review-page.tsx';
