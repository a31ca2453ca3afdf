export { ActivityView } from './ActivityView';
export { useWaitingCount, WaitingCount } from './useQuestions';
