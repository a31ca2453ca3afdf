// Files that the bundler turns into text.
declare module '*?raw' {
  const text: string;
  export default text;
}
declare module '*?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
