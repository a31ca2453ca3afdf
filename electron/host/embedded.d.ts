// Files that the bundler turns into text.
declare module '*?raw' {
  const text: string;
  export default text;
}
declare module '*?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
interface ImportMeta {
  /** The text of each file that matches, by its path. */
  glob(pattern: string, options: { query: '?raw'; import: 'default'; eager: true }): Record<string, string>;
}
