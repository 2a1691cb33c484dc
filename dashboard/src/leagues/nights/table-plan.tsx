import { type ReactNode, useState } from 'react';
import type { MemberNameFragment } from '@/generated/graphql.ts';
import { Stack, Text } from '@/kit/index.ts';
import { NameChips } from '../parts.tsx';
import styles from './nights.module.css';

export type Plan = readonly (readonly MemberNameFragment[])[];

/** Proposed tables, in which two taps swap two people. */
export function TablePlan({
  plan,
  onChange,
}: {
  plan: Plan;
  onChange: (plan: Plan) => void;
}): ReactNode {
  const [held, setHeld] = useState<MemberNameFragment | null>(null);
  function tap(tapped: MemberNameFragment): void {
    setHeld(held ? null : tapped);
    if (!held) return;
    const swapped = (member: MemberNameFragment): MemberNameFragment =>
      member.id === held.id ? tapped : member.id === tapped.id ? held : member;
    onChange(plan.map((table) => table.map(swapped)));
  }
  return (
    <Stack gap={2}>
      <ul className={styles.tables}>
        {plan.map((members, index) => (
          <li key={index} className={styles.table}>
            <h3>Table {index + 1}</h3>
            <NameChips
              label={`Table ${index + 1}`}
              people={members}
              isOn={(id) => id === held?.id}
              onTap={tap}
            />
          </li>
        ))}
      </ul>
      {plan.length > 1 && (
        <Text soft size="small">
          Tap two names to swap them.
        </Text>
      )}
    </Stack>
  );
}
