import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSite, compressedBytes } from './build-site';
import { writeSampleRecord } from './sample-record';

/** A bot with the sample games, one that has not played yet, or the one in `WORDLE_OUT` or here. */
type Bot = 'sample' | 'new' | 'own';

const LATEST_SAMPLE = '2026-03-03';

let server: Promise<{ folder: string; url: string }> | undefined;
const built = new Set<Bot>();

async function startServer() {
  const folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-site-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const { preview } = await import('vite');
  const { resolvedUrls } = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { folder, url: resolvedUrls!.local[0]! };
}

export const siteTasks = {
  /** Builds a bot's site, once a run, and serves it on loopback under a sub-path. */
  async serveSite(bot: Bot): Promise<{ url: string; compressedBytes: number }> {
    const { folder, url } = await (server ??= startServer());
    const site = path.join(folder, bot, 'wordle');
    if (!built.has(bot)) {
      const record = path.join(folder, bot, 'record');
      if (bot === 'sample') writeSampleRecord(record, LATEST_SAMPLE);
      buildSite(bot === 'own' ? path.resolve(process.env.WORDLE_OUT || '.') : record, site);
      built.add(bot);
    }
    return { url: `${url}${bot}/wordle/`, compressedBytes: compressedBytes(site) };
  },
};
