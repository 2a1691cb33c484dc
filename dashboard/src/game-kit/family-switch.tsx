import { Switch, type ValueProps } from '@/kit/index.ts';
import type { ReactNode } from 'react';

export function FamilySwitch({ value, onChange }: ValueProps<boolean>): ReactNode {
  return (
    <Switch
      label="Family game"
      hint="Refuses swearing in names and in what players type. It knows only English."
      checked={value}
      onChange={onChange}
    />
  );
}
