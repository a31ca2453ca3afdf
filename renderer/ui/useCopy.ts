import { useBackend } from '../state/context';

/** The window's page may not reach the clipboard, so its shell does. */
export function useCopy() {
  const { shell } = useBackend();
  return (text: string): Promise<unknown> => shell?.copyText({ text }) ?? navigator.clipboard.writeText(text);
}
