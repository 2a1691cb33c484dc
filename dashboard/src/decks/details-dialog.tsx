import { type ReactNode, useState } from 'react';
import { Dialog, Form, FormActions, TextArea, TextField } from '@/kit/index.ts';

interface Details {
  readonly name: string;
  readonly description: string;
}

interface DetailsDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  readonly initial: Details;
  readonly onSubmit: (details: Details) => Promise<unknown>;
  readonly onClose: () => void;
}

export function DetailsDialog({
  title,
  submitLabel,
  initial,
  onSubmit,
  onClose,
}: DetailsDialogProps): ReactNode {
  const [name, setName] = useState(initial.name);
  const [description, setDescription] = useState(initial.description);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => onSubmit({ name, description }).then(onClose)}>
        <TextField
          label="Name"
          name="name"
          required
          autoComplete="off"
          value={name}
          onChange={setName}
        />
        <TextArea
          label="Description"
          name="description"
          hint="Optional. Search looks here too."
          value={description}
          onChange={setDescription}
        />
        <FormActions onCancel={onClose}>{submitLabel}</FormActions>
      </Form>
    </Dialog>
  );
}
