'use client';
export { PhonePage as default } from '@/play/phone/phone.tsx';
