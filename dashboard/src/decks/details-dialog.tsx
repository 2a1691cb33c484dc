import type { DeckAudience } from '@/generated/graphql.ts';
import {
  Dialog,
  Form,
  FormActions,
  Grid,
  type Option,
  Select,
  TextArea,
  TextField,
} from '@/kit/index.ts';
import { type ReactNode, useState } from 'react';
import { AUDIENCES, languageName } from './labels.ts';

const COMMON_LANGUAGES =
  'af ar bg bn ca cs cy da de el en eo es et eu fa fi fil fr ga gl he hi hr hu id is it ja ko lt lv ms nb nl pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh';

/** Common languages by name, with the browser's own and the one that the deck already has. */
function languageOptions(present: string): Option<string>[] {
  const own = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag));
  const options = [...new Set([...COMMON_LANGUAGES.split(' '), ...own, present])]
    .filter(Boolean)
    .map((value) => ({ value, label: languageName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return [{ value: '', label: 'Not stated' }, ...options];
}

interface Details {
  readonly name: string;
  readonly description: string;
  readonly language?: string | null;
  readonly audience?: DeckAudience;
}

interface DetailsDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  /** It may change while the dialog is open. Fields that were not touched follow it. */
  readonly initial: Details;
  /** Send only `changes` to a deck that exists, so that a co-editor's other changes stay. */
  readonly onSubmit: (details: Details, changes: Partial<Details>) => Promise<unknown>;
  readonly onClose: () => void;
}

export function DetailsDialog({
  title,
  submitLabel,
  initial,
  onSubmit,
  onClose,
}: DetailsDialogProps): ReactNode {
  const [opened] = useState(initial);
  const [changes, setChanges] = useState<Partial<Details>>({});
  const change = (more: Partial<Details>): void => setChanges({ ...changes, ...more });
  const { name, description, language, audience } = { ...initial, ...changes };

  function clash(field: 'name' | 'description'): string | undefined {
    if (!(field in changes) || initial[field] === opened[field]) return undefined;
    return `Someone has just changed this to “${initial[field]}”. Yours would replace it.`;
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        onSubmit={() => onSubmit({ name, description, language, audience }, changes).then(onClose)}
      >
        <TextField
          label="Name"
          name="name"
          required
          autoComplete="off"
          hint={clash('name')}
          value={name}
          onChange={(text) => change({ name: text })}
        />
        <TextArea
          label="Description"
          name="description"
          hint={clash('description') ?? 'Optional. Search looks here too.'}
          value={description}
          onChange={(text) => change({ description: text })}
        />
        <Grid min="11rem">
          <Select
            label="Language"
            name="language"
            value={language ?? ''}
            options={languageOptions(initial.language ?? '')}
            onChange={(tag) => change({ language: tag })}
          />
          <Select<DeckAudience>
            label="Written for"
            name="audience"
            value={audience ?? 'UNSTATED'}
            options={[{ value: 'UNSTATED', label: 'Not stated' }, ...AUDIENCES]}
            onChange={(chosen) => change({ audience: chosen })}
          />
        </Grid>
        <FormActions onCancel={onClose}>{submitLabel}</FormActions>
      </Form>
    </Dialog>
  );
}
