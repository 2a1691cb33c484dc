export { HistoryPage as default } from '@/history/list/history-page.tsx';
