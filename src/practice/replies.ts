import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import {
  botCheckDocument,
  challengeDocument,
  errorDocument,
  NO_GAME,
  SIX_LETTERS,
} from './documents';
import type { VisitFault } from './scenario';

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
  });
  response.end(body);
}

/** A page has dozens of files, and each is slow through Cypress's proxy, so they are cached. */
export async function sendFile(
  response: ServerResponse,
  type: string,
  file: string,
): Promise<void> {
  const body = await readFile(file);
  response.writeHead(200, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'max-age=600',
    'access-control-allow-origin': '*',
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
export function misbehave(response: ServerResponse, mishap: VisitFault, gameId: string): void {
  if (typeof mishap === 'number') sendHtml(response, errorDocument(mishap), mishap);
  else if (mishap === 'plain403') send(response, 403, 'text/plain', 'Forbidden');
  else if (mishap === 'botCheck') sendHtml(response, botCheckDocument(gameId));
  else if (mishap === 'noGame') sendHtml(response, NO_GAME);
  else if (mishap === 'sixLetters') sendHtml(response, SIX_LETTERS);
  else if (mishap === 'reset') response.socket?.resetAndDestroy();
  else if (mishap === 'challenge') {
    sendHtml(response.setHeader('cf-mitigated', 'challenge'), challengeDocument(gameId), 403);
  }
}
