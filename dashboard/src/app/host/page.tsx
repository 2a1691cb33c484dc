'use client';
export { HostPage as default } from '@/play/entry/host-page.tsx';
