import type { CapabilityView, EndpointStatus } from '../../../shared/capabilities/types';
import type { Message } from '../../../shared/messages';

export const isFailing = (endpoint?: EndpointStatus) => endpoint?.state === 'fails' || endpoint?.state === 'rejected';

export function lookOf({ status, needed, endpoint }: CapabilityView) {
  // What is not set up gives nobody a power, so it is no warning.
  if (status === 'missing') return { tone: 'quiet', icon: needed ? 'info' : 'dash' } as const;
  if (isFailing(endpoint)) return { tone: 'warning', icon: 'alert' } as const;
  if (status === 'ready') return { tone: 'good', icon: 'check' } as const;
  return { tone: 'quiet', icon: 'question' } as const;
}

/** Once an endpoint has been tried, its answer says more than that its address is set. */
export function summaryOf({ title, summary, status, endpoint }: CapabilityView): Message {
  if (status !== 'ready' || !endpoint || endpoint.state === 'untested') return summary;
  return { id: `ui.capability.${endpoint.state}`, values: { title } };
}
