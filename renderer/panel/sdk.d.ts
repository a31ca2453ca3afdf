// The part of Hermes Desktop's plugin SDK that the panel uses. What is optional is absent from some releases.
declare module '@hermes/plugin-sdk' {
  interface Atom {
    listen(listener: () => void): () => void;
  }

  export const host: {
    readonly state: { readonly profile?: Atom; readonly connectionId?: Atom };
    navigate(path: string): void;
    request<Answer>(method: string, parameters?: object): Promise<Answer>;
    revealPane?(id: string): void;
  };

  export const useI18n: (() => { readonly locale: string }) | undefined;

  export interface PluginContext {
    register(contribution: {
      id: string;
      area: string;
      title?: string;
      render?: () => import('react').ReactNode;
      data: object;
    }): () => void;
    onDispose(dispose: () => void): void;
    /** Calls a route of hermes-plugin/dashboard. An HTTP error arrives as an Error whose text holds the status. */
    readonly rest: <Answer>(
      path: string,
      options?: { method?: string; body?: unknown; timeoutMs?: number },
    ) => Promise<Answer>;
    readonly storage: {
      get<Value>(key: string, fallback: Value): Value;
      set(key: string, value: unknown): void;
      remove(key: string): void;
    };
  }
}
