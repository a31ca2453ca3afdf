export { FindingsPage, ProblemCount, useProblems } from './FindingsPage';
