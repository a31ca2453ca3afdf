// Loaded into Electron's main process ahead of the app, to carry out the benchmark's orders.
// A debugger or Playwright would add time and memory of its own.
import { app, type WebContents } from 'electron';

export type Input = Parameters<WebContents['sendInputEvent']>[0];

const navigated = new Promise<WebContents>((resolve) =>
  app.once('web-contents-created', (_event, page) => page.once('did-navigate', () => resolve(page))),
);

const orders = {
  // Unlike the page's own `executeJavaScript`, the frame's does not wait until the page has finished loading.
  evaluate: async (source: string) => (await navigated).mainFrame.executeJavaScript(source),
  input: async (events: readonly Input[]) => {
    const page = await navigated;
    for (const event of events) page.sendInputEvent(event);
  },
  processes: async () => app.getAppMetrics(),
  quit: async () => app.quit(),
};

export type Orders = typeof orders;

export interface Order {
  readonly id: number;
  readonly name: keyof Orders;
  readonly argument: unknown;
}

export interface Reply {
  readonly id: number;
  readonly answer?: unknown;
  readonly error?: string;
}

process.on('message', ({ id, name, argument }: Order) => {
  const reply = (outcome: Omit<Reply, 'id'>) => process.send?.({ id, ...outcome });
  orders[name](argument as never).then(
    (answer: unknown) => reply({ answer }),
    (error: unknown) => reply({ error: String(error) }),
  );
});
