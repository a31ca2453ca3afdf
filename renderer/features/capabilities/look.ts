import type { CapabilityView, EndpointStatus } from '../../../shared/capabilities/types';
import type { Message } from '../../../shared/messages';

export const isFailing = (endpoint?: EndpointStatus) => endpoint?.state === 'fails' || endpoint?.state === 'rejected';

export function lookOf({ status, needed, endpoint }: CapabilityView) {
  // A missing capability gives nobody a power, so it is not drawn as a warning.
  if (status === 'missing') return { tone: 'quiet', icon: needed ? 'info' : 'dash' } as const;
  if (isFailing(endpoint)) return { tone: 'warning', icon: 'alert' } as const;
  if (status === 'ready') return { tone: 'good', icon: 'check' } as const;
  return { tone: 'quiet', icon: 'question' } as const;
}

/**
 * A capability's one-line status. Once its endpoint has been tested, the result of that test replaces the usual
 * summary.
 */
export function summaryOf({ title, summary, status, endpoint }: CapabilityView): Message {
  if (status !== 'ready' || !endpoint || endpoint.state === 'untested') return summary;
  return { id: `ui.capability.${endpoint.state}`, values: { title } };
}
