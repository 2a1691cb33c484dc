export { ResetPasswordPage as default } from '@/account/reset-password-page.tsx';
