export { SignUpPage as default } from '@/session/sign-up-page.tsx';
