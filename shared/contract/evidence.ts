/** What a column's saved state rests on: a real request, the installed Hermes' answer, or our rules. */
export type ColumnEvidence = { readonly level: 'seen'; readonly at: number } | { readonly level: 'asked' | 'rules' };
