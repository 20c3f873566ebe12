import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSite, firstLoadBytes } from './build-site';
import { writeForeignRecord, writeSampleRecord } from './sample-record';

/** A bot with the sample games, one that has not played yet, one with a game file, or the one in `WORDLE_OUT` or here. */
type Bot = 'sample' | 'new' | 'foreign' | 'own';

const LATEST_SAMPLE = '2026-03-03';

let server: ReturnType<typeof startServer> | undefined;
const built = new Set<Bot>();

async function startServer() {
  const folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-site-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const { preview } = await import('vite');
  const { resolvedUrls, httpServer } = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { folder, url: resolvedUrls!.local[0]!, http: httpServer as Server };
}

export const siteTasks = {
  /** Builds a bot's site, once a run, and serves it on loopback under a sub-path. */
  async serveSite(bot: Bot): Promise<string> {
    const { folder, url, http } = await (server ??= startServer());
    if (!http.listening)
      await once(http.listen(Number(new URL(url).port), '127.0.0.1'), 'listening');
    const site = path.join(folder, bot, 'wordle');
    if (!built.has(bot)) {
      const record = path.join(folder, bot, 'record');
      if (bot === 'sample') writeSampleRecord(record, LATEST_SAMPLE);
      const games = bot === 'foreign' ? writeForeignRecord(record, LATEST_SAMPLE) : '';
      await buildSite(
        bot === 'own' ? path.resolve(process.env.WORDLE_OUT || '.') : record,
        site,
        games,
      );
      built.add(bot);
    }
    return `${url}${bot}/wordle/`;
  },

  /** Shuts the server and all its connections, until a site is served again. */
  async cutConnection(): Promise<null> {
    const { http } = await server!;
    http.close().closeAllConnections();
    return null;
  },

  /** The first load of each page of a site that has been served. */
  async weighSite(bot: Bot): Promise<object> {
    const site = path.join((await server!).folder, bot, 'wordle');
    const pages = ['index.html', 'draw.html', 'record.html'];
    return Object.fromEntries(
      pages.map((page) => [page, { 'gzipped bytes': firstLoadBytes(site, page) }]),
    );
  },
};
