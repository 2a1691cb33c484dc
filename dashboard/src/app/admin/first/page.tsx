export { FirstAdminPage as default } from '@/admin/first-admin-page.tsx';
