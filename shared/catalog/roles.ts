/** What a CLI session was started as: by the user, as a kanban worker or orchestrator, or as a subagent. */
export const ROLES = ['ordinary', 'worker', 'orchestrator', 'child'] as const;
export type Role = (typeof ROLES)[number];
