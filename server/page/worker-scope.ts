// What the service worker uses of its global scope. TypeScript's own WebWorker types cannot share a project with DOM's.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
  message: ExtendableEvent & { readonly data: unknown; readonly source: { postMessage(data: unknown): void } };
}

export interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
}

/** One build of the play page. */
export interface Release {
  readonly version: string;
  /** Each file's address below the page's, with the hash that its content must have, or '' for any. */
  readonly files: Record<string, string>;
}
