'use client';
export { HomePage as default } from '@/play/entry/home-page.tsx';
