import { once } from 'node:events';
import { connect } from 'node:net';

const PATIENCE = 3000;

/**
 * The page's origin, for Cypress to start at. Without it, Cypress asks for the page, restarts at
 * its origin, and asks again. But with one where nothing listens, Cypress gives up before the spec
 * can name the cause, so then there is none.
 */
export async function baseUrlFor(page: string): Promise<string | null> {
  const { hostname, port, protocol, origin } = new URL(page);
  const socket = connect(Number(port) || (protocol === 'https:' ? 443 : 80), hostname);
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(PATIENCE) });
    return origin;
  } catch {
    return null;
  } finally {
    socket.on('error', () => undefined).destroy();
  }
}
