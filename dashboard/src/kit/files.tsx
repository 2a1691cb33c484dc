import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toFailure } from '@/api/failure.ts';
import { RecallNightError } from '@/api/sdk.ts';
import type { FileInput } from '@/generated/graphql.ts';
import styles from './files.module.css';
import { FieldError } from './field.tsx';

const mostMegabytes = 5;

function checkSize(name: string, files: readonly File[]): void {
  if (files.reduce((bytes, { size }) => bytes + size, 0) <= mostMegabytes * 1024 * 1024) return;
  const message = `${name} is over the limit of ${mostMegabytes} MB.`;
  throw new RecallNightError('LIMIT_EXCEEDED', message, { field: 'file' });
}

/** Reads a file, or pasted text wrapped in a `File`, into what the API takes. */
export async function toFileInput(file: File): Promise<FileInput> {
  checkSize(file.name, [file]);
  const dataUrl = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(
        new RecallNightError('BAD_USER_INPUT', `${file.name} could not be read.`, {
          field: 'file',
        }),
      );
    reader.readAsDataURL(file);
  });
  return { name: file.name, base64: dataUrl.split(';base64,')[1] ?? '' };
}

/** Saves a `File` that the API returned. */
export function downloadFile(file: { name: string; mediaType: string; base64: string }): void {
  const bytes = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
  downloadBlob(file.name, new Blob([bytes], { type: file.mediaType }));
}

export function downloadBlob(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface FilePickerProps {
  readonly label: string;
  readonly hint?: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  /** May be async. What it throws is shown under the picker. */
  readonly onPick: (file: FileInput, others: FileInput[]) => unknown;
}

/** Click to choose a file, or drop one on it. */
export function FilePicker({ label, hint, accept, multiple, onPick }: FilePickerProps): ReactNode {
  const [error, setError] = useState<string | null>(null);

  async function pick(input: HTMLInputElement): Promise<void> {
    const [file, ...others] = Array.from(input.files ?? []);
    if (!file) return;
    setError(null);
    try {
      checkSize(others.length > 0 ? 'All that' : file.name, [file, ...others]);
      await onPick(await toFileInput(file), await Promise.all(others.map(toFileInput)));
    } catch (thrown) {
      setError(toFailure(thrown).message);
    }
    // So that the same file can be picked again once it has been corrected.
    input.value = '';
  }

  return (
    <div>
      <label className={styles.picker}>
        <FileUp />
        <strong>{label}</strong>
        {hint && <small>{hint}</small>}
        <input
          type="file"
          accept={accept}
          multiple={multiple}
          onChange={(event) => void pick(event.target)}
        />
      </label>
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
