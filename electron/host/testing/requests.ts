import { readStamps } from '../home/stamps';
import { writeFiles } from './folders';

/** Leaves the record that the plugin would for a request made now, on Telegram unless `fields` say otherwise. */
export function noteRequest(home, { tools, ...fields }) {
  const record = {
    format: 1,
    column: 'telegram',
    at: Date.UTC(2026, 0, 2, 3, 4),
    stamps: readStamps(home),
    whole: true,
    bridgeBytes: 0,
    tools: tools.map((tool) => ({ bytes: 400, ...tool })),
    ...fields,
  };
  writeFiles(home, { [`toolboard/requests/${record.column}.json`]: JSON.stringify(record) });
}
