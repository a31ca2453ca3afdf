/** All of the bundle's CSS as one text, from scripts/build-panel.mjs. */
declare module 'virtual:panel-styles' {
  const styles: string;
  export default styles;
}
