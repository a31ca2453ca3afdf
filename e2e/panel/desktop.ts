// A stand-in for Hermes Desktop's page: it loads a plugin by the same steps, and gives it a pane and a main area.
import * as react from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as jsxRuntime from 'react/jsx-runtime';

interface Contribution {
  readonly area: string;
  readonly render?: () => react.ReactNode;
  readonly data: { readonly path?: string; readonly label?: string; readonly run?: () => void };
}

declare global {
  /** The test's side of `ctx.rest`. */
  function callRoute(profile: string, path: string, options?: object): Promise<unknown>;
  /** And of `host.request`. */
  function callGateway(method: string, parameters?: object): Promise<unknown>;
  var desktop: typeof controls;
}

const THEMES = {
  light: { 'bg-chrome': '#f8faff', 'bg-elevated': '#fff', 'text-primary': '#17171af0', 'text-secondary': '#17171abd' },
  dark: {
    'bg-chrome': '#101114',
    'bg-elevated': '#1b1c21',
    'text-primary': '#eaeaeef0',
    'text-secondary': '#eaeaeebd',
  },
};

const contributions = new Set<Contribution>();
const profileListeners = new Set<() => void>();
const disposers: (() => void)[] = [];
const state = { profile: 'default', route: '/', isPaneMounted: true };
const roots = {
  pane: createRoot(document.querySelector('aside')!),
  main: createRoot(document.querySelector('#route')!),
};

function draw(change?: Partial<typeof state>) {
  Object.assign(state, change);
  const pane = [...contributions].find(({ area }) => area === 'panes' && state.isPaneMounted);
  const page = [...contributions].find(({ area, data }) => area === 'routes' && data.path === state.route);
  roots.pane.render(pane?.render?.());
  roots.main.render(page?.render?.());
}

/** The oldest SDK: no `connectionId`, `revealPane` or `useI18n`. */
const host = {
  state: {
    profile: {
      listen(listener: () => void) {
        profileListeners.add(listener);
        return () => profileListeners.delete(listener);
      },
    },
  },
  navigate: (route: string) => draw({ route }),
  request: (method: string, parameters?: object) => callGateway(method, parameters),
};

const context = {
  register(contribution: Contribution) {
    const remove = () => contributions.delete(contribution) && draw();
    contributions.add(contribution);
    disposers.push(remove);
    draw();
    return remove;
  },
  onDispose: (dispose: () => void) => disposers.push(dispose),
  rest: (path: string, options?: object) => callRoute(state.profile, path, options),
  storage: {
    get: (key: string, fallback: unknown): unknown => JSON.parse(localStorage.getItem(key) ?? 'null') ?? fallback,
    set: (key: string, value: unknown) => localStorage.setItem(key, JSON.stringify(value)),
    remove: (key: string) => localStorage.removeItem(key),
  },
};

const modules: Record<string, object> = { react, 'react/jsx-runtime': jsxRuntime, '@hermes/plugin-sdk': { host } };
const urlOf = (source: string) => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

function shimFor(name: string) {
  if (!modules[name]) throw new Error(`unsupported import: ${name}`);
  const names = Object.keys(modules[name]).filter((key) => key !== 'default');
  return urlOf(`const all = desktop.modules['${name}']; export default all; export const { ${names.join()} } = all;`);
}

const controls = {
  modules,
  /** Replaces the plugin, if it is loaded already. */
  async load(source: string) {
    flushSync(() => disposers.splice(0).forEach((dispose) => dispose()));
    const text = source
      .slice(0, 512 * 1024)
      .replace(/\b(from|import) *\(? *["']([^"']+)["']/g, (_, word, name: string) => `${word}"${shimFor(name)}"`);
    const plugin = (await import(/* @vite-ignore */ urlOf(text))).default;
    plugin.register(context);
  },
  mountPane: (isPaneMounted: boolean) => flushSync(() => draw({ isPaneMounted })),
  switchProfile(profile: string) {
    state.profile = profile;
    for (const listener of profileListeners) listener();
  },
  runCommand: (label: string) => [...contributions].find(({ data }) => data.label === label)?.data.run?.(),
  look(theme: keyof typeof THEMES, paneWidth: number) {
    const { style } = document.documentElement;
    style.colorScheme = theme;
    const variables = { ...THEMES[theme], accent: '#0053fd', pane: `${paneWidth}px` };
    for (const [name, value] of Object.entries(variables)) style.setProperty(`--ui-${name}`, value);
  },
};

controls.look('light', 360);
globalThis.desktop = controls;
