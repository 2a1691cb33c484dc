'use client';
export { TvPage as default } from '@/play/tv/tv.tsx';
