/** How long something runs. Whatever it starts is registered here, and stops when it ends. */
export class Lifetime {
  #over = false;
  readonly #stops: (() => unknown)[] = [];

  get over(): boolean {
    return this.#over;
  }

  onEnd(stop: () => unknown): void {
    if (this.#over) stop();
    else this.#stops.push(stop);
  }

  listen(target: EventTarget, type: string, listener: (event: Event) => unknown, capture = false): void {
    target.addEventListener(type, listener, capture);
    this.onEnd(() => target.removeEventListener(type, listener, capture));
  }

  /** Stops things in the reverse of the order in which they began. */
  end(): void {
    this.#over = true;
    for (const stop of this.#stops.splice(0).reverse()) stop();
  }
}

/** One timeout at a time, which does not outlive its owner. */
export class Timer {
  readonly #lifetime: Lifetime;
  #id?: ReturnType<typeof setTimeout>;

  constructor(lifetime: Lifetime) {
    this.#lifetime = lifetime;
    lifetime.onEnd(() => this.clear());
  }

  get isSet(): boolean {
    return this.#id !== undefined;
  }

  set(work: () => unknown, ms: number): void {
    this.clear();
    if (this.#lifetime.over) return;
    this.#id = setTimeout(() => {
      this.#id = undefined;
      work();
    }, ms);
  }

  clear(): void {
    clearTimeout(this.#id);
    this.#id = undefined;
  }
}
