import type { ServerResponse } from 'node:http';
import { botCheckDocument, challengeDocument, errorDocument, NO_GAME } from './documents';
import type { Mishap } from './scenario';

export function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Buffer,
): void {
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
  });
  response.end(body);
}

export function sendHtml(response: ServerResponse, html: string, status = 200): void {
  send(response, status, 'text/html', html);
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  send(response, status, 'application/json', JSON.stringify(value));
}

/** Replies with something other than the game. For `silence` that is nothing at all. */
export function misbehave(response: ServerResponse, mishap: Mishap, gameId: string): void {
  if (typeof mishap === 'number') sendHtml(response, errorDocument(mishap), mishap);
  else if (mishap === 'plain403') send(response, 403, 'text/plain', 'Forbidden');
  else if (mishap === 'botCheck') sendHtml(response, botCheckDocument(gameId));
  else if (mishap === 'noGame') sendHtml(response, NO_GAME);
  else if (mishap === 'reset') response.socket?.resetAndDestroy();
  else if (mishap === 'challenge') {
    sendHtml(response.setHeader('cf-mitigated', 'challenge'), challengeDocument(gameId), 403);
  }
}
