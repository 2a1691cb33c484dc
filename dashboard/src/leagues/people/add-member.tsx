import { type ReactNode, useState } from 'react';
import { AddLeagueMemberDocument } from '@/generated/graphql.ts';
import { Form, SubmitButton, TextField } from '@/kit/index.ts';
import { useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';

interface AddMemberProps {
  readonly leagueId: string;
  readonly onAdded?: (memberId: string) => Promise<unknown>;
}

export function AddMember({ leagueId, onAdded }: AddMemberProps): ReactNode {
  const change = useLeagueChange();
  const [name, setName] = useState('');
  async function add(): Promise<void> {
    const { addLeagueMember } = await change(AddLeagueMemberDocument, { leagueId, name });
    await onAdded?.(addLeagueMember.id);
    // The organiser may already be typing the next name.
    setName((typed) => (typed.startsWith(name) ? typed.slice(name.length) : typed));
  }
  return (
    <Form onSubmit={add} className={styles.inlineForm}>
      <TextField
        label="Add a name"
        hideLabel
        placeholder="Add a name"
        name="name"
        autoComplete="off"
        value={name}
        onChange={setName}
        required
      />
      <SubmitButton variant="secondary">Add</SubmitButton>
    </Form>
  );
}
