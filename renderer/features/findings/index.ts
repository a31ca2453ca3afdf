export { FindingsPage, ProblemCount } from './FindingsPage';
