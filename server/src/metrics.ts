import type { Counter, Histogram, Registry } from 'prom-client';

export interface Metrics {
  readonly registry: Registry;
  readonly commands: Histogram<'type'>;
  readonly refusals: Counter<'code'>;
  readonly conflicts: Counter;
  readonly games: Counter;
}

export interface Gauges {
  connections(): number;
  tables(): number;
  healthy(): boolean;
}

/** Loads prom-client only for those who ask for metrics. */
export async function createMetrics(gauges: Gauges): Promise<Metrics> {
  const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `set_game_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number): void => {
    const metric: InstanceType<typeof Gauge> = new Gauge({ ...named(name, help), collect: () => metric.set(read()) });
  };
  collectDefaultMetrics({ register: registry });
  gauge('connections', 'Open connections', () => gauges.connections());
  gauge('tables', 'Tables with a player connected to this server', () => gauges.tables());
  gauge('database_up', 'Whether the database is working', () => Number(gauges.healthy()));
  return {
    registry,
    commands: new Histogram({
      ...named('command_seconds', "From a command's arrival until it is applied, held or refused"),
      labelNames: ['type'],
      buckets: [0.001, 0.005, 0.02, 0.05, 0.2, 1],
    }),
    refusals: new Counter({ ...named('refusals_total', 'Commands refused'), labelNames: ['code'] }),
    conflicts: new Counter(named('conflicts_total', 'Commits that lost a race and were tried again')),
    games: new Counter(named('games_total', 'Games ended')),
  };
}
