export interface Cost {
  readonly load: number;
  readonly plan: number;
  readonly save: number;
  /** What the process grew by, at its largest. */
  readonly mebibytes: number;
}
