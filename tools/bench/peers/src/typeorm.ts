import { DataSource, EntitySchema } from 'typeorm';
import { bareServerOver, type Row } from './bare';

const events = new EntitySchema<Row>({
  name: 'events',
  columns: {
    match_id: { type: 'int', primary: true },
    seq: { type: 'int', primary: true },
    payload: { type: 'jsonb' },
  },
});

/** The floor's server, with one transaction for each move. */
export const typeorm = bareServerOver(async (url) => {
  const source = await new DataSource({ type: 'postgres', url, entities: [events] }).initialize();
  return (row, done) => void source.transaction((manager) => manager.insert(events, row)).then(done);
});
