import type { ReactNode } from 'react';
import { Grid, Panel, Text } from '@/kit/index.ts';
import styles from './import.module.css';

const SHEETS = [
  ['A row for each player', 'Date,Game,Player,Place\n2027-03-04,Azul,Ana,1\n2027-03-04,Azul,Ben,2'],
  ['A row for each game', 'Date,Game,1st,2nd\n2027-03-04,Azul,Ana,Ben\n2027-03-04,Skull,Ben,Cleo'],
  ['A column for each player', 'Date,Game,Ana,Ben\n2027-03-04,Azul,71,58\n2027-03-11,Azul,64,80'],
  ['Points for each night', 'Name,4 Mar 2027,11 Mar 2027\nAna,5,3.5\nBen,2,6'],
] as const;

/** What can be imported, and where to get it. */
export function Shapes(): ReactNode {
  return (
    <>
      <Panel
        title="From a sheet"
        description="CSV, TSV or xlsx, in any of these layouts. Scores, teams or a winner column will do in place of places."
      >
        <Grid min="14rem">
          {SHEETS.map(([name, example]) => (
            <div key={name}>
              <strong>{name}</strong>
              <pre className={styles.example}>{example}</pre>
            </div>
          ))}
        </Grid>
      </Panel>
      <Panel title="From an app" description="A later export adds only what is new.">
        <p>
          <strong>BG Stats.</strong> Export your data from the app’s settings, and choose the JSON
          file.
        </p>
        <div>
          <strong>BoardGameGeek.</strong> Save each page of your plays as XML, and choose them all
          at once. <Text soft>A page has 100 plays.</Text>
          <pre className={styles.example}>boardgamegeek.com/xmlapi2/plays?username=NAME&page=1</pre>
        </div>
      </Panel>
    </>
  );
}
