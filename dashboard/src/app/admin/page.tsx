export { AdminPage as default } from '@/admin/admin-page.tsx';
