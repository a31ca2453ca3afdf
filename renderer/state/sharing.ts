import { create } from 'zustand';

/** The platform whose "Share this bot" dialog is open. */
export const useSharing = create<{ readonly platform?: string }>(() => ({}));

export const shareBot = (platform: string) => useSharing.setState({ platform });
export const closeSharing = () => useSharing.setState({ platform: undefined });
