import { startPostgres } from './postgres.js';

export default async function setup(project) {
  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return postgres.remove;
}
