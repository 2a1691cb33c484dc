import { type ReactNode, useState } from 'react';
import type { DateOrder, ImportResultsInput } from '@/generated/graphql.ts';
import { Form, Grid, Row, Select, SubmitButton, TextField } from '@/kit/index.ts';
import styles from '../leagues.module.css';

const dateOrders = [
  { value: '', label: 'Work it out' },
  { value: 'DAY_FIRST', label: 'Day, then month' },
  { value: 'MONTH_FIRST', label: 'Month, then day' },
] as const;

interface ReadingOptionsProps {
  readonly input: ImportResultsInput;
  readonly onChange: (changes: Partial<ImportResultsInput>) => void;
}

export function ReadingOptions({ input, onChange }: ReadingOptionsProps): ReactNode {
  const [dateOrder, setDateOrder] = useState<DateOrder | ''>(input.dateOrder ?? '');
  const [separator, setSeparator] = useState(input.separator ?? '');
  const [encoding, setEncoding] = useState(input.encoding ?? '');
  const [sheet, setSheet] = useState(input.sheet ?? '');
  const apply = (): void =>
    onChange({
      dateOrder: dateOrder || null,
      separator: separator || null,
      encoding: encoding || null,
      sheet: sheet || null,
    });
  return (
    <details className={styles.more}>
      <summary>Read it another way</summary>
      <Form onSubmit={apply}>
        <Grid min="10rem">
          <Select label="Dates" value={dateOrder} onChange={setDateOrder} options={dateOrders} />
          <TextField label="Separator" value={separator} onChange={setSeparator} />
          <TextField label="Encoding" value={encoding} onChange={setEncoding} />
          <TextField label="Sheet" value={sheet} onChange={setSheet} />
        </Grid>
        <Row>
          <SubmitButton variant="secondary">Read again</SubmitButton>
        </Row>
      </Form>
    </details>
  );
}
