import type { Path } from '../config/data';
import type { Message } from '../messages';

export type Status = 'ready' | 'missing' | 'unknown';

/** One of Hermes' availability checks, as far as it can be judged from outside. */
export interface Capability {
  /** Two of the ids, `homeassistant` and `xai`, are credentials that also change which toolsets Hermes selects. */
  readonly id: string;
  readonly status: Status;
  readonly title: Message;
  /** A few words for a chip: "HASS_TOKEN not set". */
  readonly summary: Message;
  /** A few words beside a row whose tools lack it: "needs CDP". */
  readonly badge: Message;
  /** Where it was found, or each place that was looked at. Never a secret. */
  readonly source: Message;
  readonly fix?: Message;
  /** The setting that decides the status, so that the screen can name its line. */
  readonly setting?: Path;
  /** The tools that need it. A tool is offered unless one of its capabilities is missing. */
  readonly tools: readonly string[];
  /** The capability only adds a few tools to a toolset that works without it. */
  readonly extra?: boolean;
  /** Columns whose sessions give another result than `status`. */
  readonly statusOn?: Readonly<Record<string, Status>>;
  /** The credential that was found may make the tools work, but does not make Hermes switch their toolset on. */
  readonly selectsNothing?: boolean;
}

/** A configured endpoint. It never changes what is offered, since Hermes does not test it either. */
export interface EndpointStatus {
  /** Scheme, host and port only. */
  readonly address: string;
  readonly state: 'untested' | 'answers' | 'rejected' | 'fails';
  readonly message: Message;
}

/** A capability as the screen gets it. */
export interface CapabilityView extends Omit<Capability, 'setting' | 'statusOn'> {
  readonly line?: number;
  /** Has a chip above the matrix. */
  readonly featured: boolean;
  readonly endpoint?: EndpointStatus;
  /** The columns, in use or with a list, that allow at least one of its tools. */
  readonly selectedOn: readonly string[];
  /** The columns that Hermes gives its tools by itself, once the capability is there. */
  readonly waitingOn: readonly string[];
  /**
   * A toolset that is on in those columns cannot work without the capability. Only then is its absence worth a warning.
   */
  readonly needed: boolean;
}
