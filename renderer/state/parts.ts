import { create } from 'zustand';
import { platformOf } from '../../shared/catalog/parts';

interface PartsState {
  /** Parts that have a column although they have no settings yet. */
  readonly added: string[];
  /** For each platform whose parts the user showed or hid by hand, whether they are shown. */
  readonly unfolded: ReadonlyMap<string, boolean>;
  /**
   * The part that the user last asked to see. It is a new object each time, so that subscribers also hear when the same
   * part is asked for twice.
   */
  readonly wanted?: { readonly key: string };
  /**
   * The open dialog about a platform's parts. `thenAdd` is the key of a part to show once the owners are named, since
   * "Everyone else" needs owners first.
   */
  readonly dialog?: {
    readonly about: 'chat' | 'owners' | 'people';
    readonly platform: string;
    readonly thenAdd?: string;
    /** The key of the list of people to edit. */
    readonly list?: string;
  };
}

export const useParts = create<PartsState>(() => ({ added: [], unfolded: new Map() }));

export const forgetParts = () => useParts.setState(useParts.getInitialState(), true);
export const showPartDialog = (dialog: PartsState['dialog']) => useParts.setState({ dialog });

export const unfold = (platform: string, open: boolean) =>
  useParts.setState(({ unfolded }) => ({ unfolded: new Map([...unfolded, [platform, open]]) }));

/** Gives a part a column whether or not it has settings. */
export const keepPart = (key: string) =>
  useParts.setState(({ added }) => ({ added: added.includes(key) ? added : [...added, key] }));

export function showPart(key: string) {
  keepPart(key);
  useParts.setState({ wanted: { key } });
  unfold(platformOf(key), true);
}

export const hidePart = (key: string) =>
  useParts.setState(({ added }) => ({ added: added.filter((each) => each !== key) }));
