import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ThrottledLog } from '../../server/src/log.js';

test('a throttled warning comes at once, and then as a count for each minute', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const log = new ThrottledLog(pino({}, { write: (line) => lines.push(JSON.parse(line)) }));
  for (let number = 1; number <= 180; number++) log.write('warn', { number }, 'Refused');
  log.write('warn', {}, 'Another kind');
  vi.advanceTimersByTime(600_000);
  log.write('warn', {}, 'Refused');
  expect(lines).toMatchObject([
    { msg: 'Refused', count: 1, number: 1 },
    { msg: 'Another kind', count: 1 },
    { msg: 'Refused', count: 179, number: 180 },
    { msg: 'Refused', count: 1 },
  ]);
});
