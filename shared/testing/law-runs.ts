/**
 * How many random cases a law is tried on. The usual number keeps `npm test` short, and `LAW_RUNS` asks for another.
 */
export const lawRuns = (usual: number) => Number(process.env.LAW_RUNS ?? usual);
