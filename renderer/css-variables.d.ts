import 'react';

declare module 'react' {
  interface CSSProperties {
    [variable: `--tb-${string}`]: string | number;
  }
}
