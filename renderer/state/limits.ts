import { create } from 'zustand';

interface OpenDialog {
  readonly kind: 'folders' | 'approval' | 'commands';
  readonly column: string;
}

export const useLimitDialog = create<{ readonly open?: OpenDialog }>(() => ({}));

export const openLimitDialog = (open: OpenDialog) => useLimitDialog.setState({ open });
export const closeLimitDialog = () => useLimitDialog.setState({ open: undefined });
