export { EmbedPage as default } from '@/leagues/embed/embed-page.tsx';
