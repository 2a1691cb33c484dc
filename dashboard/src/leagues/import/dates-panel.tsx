import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  Button,
  Form,
  formatDate,
  Grid,
  Panel,
  Row,
  SubmitButton,
  TextField,
} from '@/kit/index.ts';
import { type ChoiceProps, listOf } from './choices.ts';

/** A date box gives a value for each digit of the year as it is typed. */
function DateLimit(props: { label: string; onChange: (day: string | null) => void }): ReactNode {
  const [text, setText] = useState('');
  function type(day: string): void {
    setText(day);
    props.onChange(/^(19|2\d)\d\d-/.test(day) ? day : null);
  }
  return <TextField type="date" label={props.label} value={text} onChange={type} />;
}

export function DatesPanel({
  report: { firstDate, lastDate },
  choices,
  onChange,
}: ChoiceProps): ReactNode {
  const [day, setDay] = useState('');
  const leftOut = listOf(choices.leaveOutDates);
  function leaveOut(): void {
    onChange({ leaveOutDates: [...new Set([...leftOut, day])].sort() });
    setDay('');
  }
  if (firstDate === null || lastDate === null) return null;
  const span = [...new Set([firstDate, lastDate])].map((each) => formatDate(each)).join(' to ');
  return (
    <Panel title="Dates" description={`The file covers ${span}.`}>
      <Grid min="9rem">
        <DateLimit label="Only from" onChange={(from) => onChange({ from })} />
        <DateLimit label="Only until" onChange={(until) => onChange({ until })} />
      </Grid>
      <Form onSubmit={leaveOut}>
        <Row align="flex-end">
          <TextField
            type="date"
            label="A day to leave out"
            required
            min={firstDate}
            max={lastDate}
            value={day}
            onChange={setDay}
          />
          <SubmitButton variant="secondary">Leave out</SubmitButton>
        </Row>
      </Form>
      {leftOut.length > 0 && (
        <Row gap={2}>
          {leftOut.map((each) => (
            <Button
              key={each}
              size="small"
              icon={<X />}
              aria-label={`Take ${formatDate(each)} back in`}
              onClick={() => onChange({ leaveOutDates: leftOut.filter((other) => other !== each) })}
            >
              {formatDate(each)}
            </Button>
          ))}
        </Row>
      )}
    </Panel>
  );
}
