'use client';
export { JoinPage as default } from '@/play/entry/join-page.tsx';
