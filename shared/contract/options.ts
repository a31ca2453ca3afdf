// Lists of values that both the board's schemas and the pages go through. They are apart from the schemas, so that a
// page can import them without the schema library.

export { ROLES, type Role } from '../catalog/roles';

/** How bad a finding is, worst first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Whether a guest may use something: never, once an owner approves the call, or always. */
export const LEVELS = ['no', 'ask', 'yes'] as const;
export type Level = (typeof LEVELS)[number];
