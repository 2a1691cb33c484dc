import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  ButtonLink,
  Choice,
  CopyButton,
  Panel,
  Row,
  Select,
  TextArea,
  usePublicUrl,
} from '@/kit/index.ts';
import { type League, paths } from './common.ts';

/** The browser writes the markup, so that a league's name stays text. */
function embedCode(url: string, name: string): string {
  const frame = document.createElement('iframe');
  const attributes = {
    src: url,
    title: `Standings of ${name}`,
    width: '100%',
    height: '600',
    style: 'border:0;max-width:720px',
    loading: 'lazy',
  };
  for (const [attribute, value] of Object.entries(attributes)) frame.setAttribute(attribute, value);
  return frame.outerHTML;
}

export function EmbedPanel({ league }: { league: League }): ReactNode {
  const [season, setSeason] = useState('');
  const [theme, setTheme] = useState('light');
  const path = `${paths.embed(league.id)}${season && `&season=${season}`}${theme && `&theme=${theme}`}`;
  const code = embedCode(usePublicUrl(path), league.name);
  return (
    <Panel
      title="Standings on your own site"
      description="Paste this code into a web page, and it shows the standings live. Its readers must be able to reach this server, by HTTPS if your site uses that."
    >
      <Select
        label="Show"
        value={season}
        onChange={setSeason}
        options={[
          { value: '', label: 'The current season' },
          { value: 'all', label: 'All time' },
          ...league.seasons.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <Choice
        label="Colours"
        value={theme}
        onChange={setTheme}
        options={[
          { value: 'light', label: 'Light' },
          { value: 'dark', label: 'Dark' },
          { value: '', label: 'The reader’s' },
        ]}
      />
      <TextArea label="Embed code" readOnly rows={4} value={code} onChange={() => {}} />
      <Row>
        <CopyButton text={code}>Copy embed code</CopyButton>
        <ButtonLink href={path} target="_blank" icon={<ExternalLink />}>
          Preview
        </ButtonLink>
      </Row>
    </Panel>
  );
}
