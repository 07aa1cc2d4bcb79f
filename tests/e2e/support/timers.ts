/** Run in a page before its scripts: keeps `pendingTimers`, the timers and frames that are set and have not fired. */
export function trackTimers() {
  const pending = (window.pendingTimers = new Map());
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [start, stop] = [window[set].bind(window), window[clear].bind(window)];
    const key = (id) => `${set === 'requestAnimationFrame'} ${id}`;
    window[set] = (work, delay) => {
      const id = start((...args) => {
        if (set !== 'setInterval') pending.delete(key(id));
        work(...args);
      }, delay);
      pending.set(key(id), set);
      return id;
    };
    window[clear] = (id) => {
      pending.delete(key(id));
      stop(id);
    };
  }
}
