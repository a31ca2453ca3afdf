import type { PluginContext } from '@hermes/plugin-sdk';
import { create } from 'zustand';
import type { Greeting } from '../../shared/contract/relay';
import { say } from '../../shared/messages';
import { provideMessages } from '../i18n';
import { createClient, type Client } from '../state/client';
import { setSaving } from '../state/draft';
import { dismissNotice, notify } from '../state/notice';
import { forgetPlace } from '../state/view';
import { withSaveNotes } from './cut-off-save';
import { keepDraft } from './kept-draft';
import { createPatientBoard, SLOW_MS } from './patient-board';
import { callBoard, greet, NoAnswer, type Outage } from './relay';

interface Connection {
  /** The open config and its client. They stay through an outage, until requests reach another config. */
  readonly open?: {
    /** Identifies a config on a machine. */
    readonly id: string;
    readonly client: Client;
  };
  readonly outage?: Outage;
}

export const useConnection = create<Connection>(() => ({}));

const become = (connection: Connection) => useConnection.setState(connection, true);
const report = (outage?: Outage) => useConnection.setState({ outage });

/**
 * Whether an outage means that requests now reach another config, or a board of another version, so that the panel must
 * connect again.
 */
const isReplaced = ({ kind }: Outage) => kind === 'another-config' || kind === 'mismatch';

export type Connector = ReturnType<typeof createConnector>;

/** Follows the config that Hermes Desktop's requests reach. Each config has its own board, and its own draft. */
export function createConnector({ rest, storage }: Pick<PluginContext, 'rest' | 'storage'>) {
  let resets = 0;
  let last: { id: string; file: string; stopKeeping: () => void; isUnfinished: () => boolean } | undefined;

  function open({ configId: id, configPath: file, calls, messages }: Greeting) {
    const isOpen = () => useConnection.getState().open?.client === client;
    const send = (call: string, argument: unknown) =>
      callBoard(rest, id, call, argument).catch((error: unknown) => {
        if (isOpen() && error instanceof NoAnswer && isReplaced(error.outage)) reset();
        throw error;
      });
    const patientBoard = createPatientBoard(calls, { send, isOpen, report });
    const { board, tellOutcome, isUnfinished } = withSaveNotes(patientBoard, storage, id);
    const client: Client = createClient({ board });
    provideMessages(messages);

    forgetPlace();
    dismissNotice();
    if (last?.isUnfinished() && last.id !== id)
      notify({ tone: 'warning', message: say('panel.cut-off.elsewhere', { path: last.file }) });
    last = { id, file, isUnfinished, stopKeeping: keepDraft(storage, { id, file }, client.reload) };
    become({ open: { id, client } });
    void tellOutcome();
  }

  /** Asks the relay which config the requests reach now, and opens that config. */
  async function check() {
    const before = resets;
    const isWanted = () => before === resets && !useConnection.getState().open;
    const timer = setTimeout(() => isWanted() && report({ kind: 'slow' }), SLOW_MS);
    try {
      const greeting = await greet(rest);
      if (isWanted()) open(greeting);
    } catch (error) {
      if (isWanted()) report(error instanceof NoAnswer ? error.outage : { kind: 'crashed' });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Closes the open config. The next view that is on screen connects again. */
  function reset() {
    resets++;
    last?.stopKeeping();
    setSaving(false);
    become({});
  }

  return { check, reset };
}
