import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { CreateNightDocument, UpdateNightDocument } from '@/generated/graphql.ts';
import { Dialog, Form, FormActions, TextField } from '@/kit/index.ts';
import { paths, useLeagueChange } from '../common.ts';

interface NightDialogProps {
  readonly leagueId: string;
  /** With no id, what to offer for a new one. */
  readonly night: { readonly id?: string; readonly date: string; readonly place?: string | null };
  readonly onClose: () => void;
}

export function NightDialog({ leagueId, night, onClose }: NightDialogProps): ReactNode {
  const { id } = night;
  const change = useLeagueChange();
  const router = useRouter();
  const [date, setDate] = useState(night.date);
  const [place, setPlace] = useState(night.place ?? '');
  async function save(): Promise<void> {
    if (id) return change(UpdateNightDocument, { input: { id, date, place } }).then(onClose);
    const { createNight } = await change(CreateNightDocument, { input: { leagueId, date, place } });
    router.push(paths.night(createNight.id));
  }
  return (
    <Dialog title={id ? 'Change the night' : 'New game night'} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="Date" name="date" type="date" value={date} onChange={setDate} required />
        <TextField label="Place" name="place" value={place} onChange={setPlace} />
        <FormActions onCancel={onClose}>Save the night</FormActions>
      </Form>
    </Dialog>
  );
}
