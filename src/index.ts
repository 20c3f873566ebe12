export { readGameFile } from './files/game-file';
export { loadLexicon } from './files/package-files';
export * from './library/anywhere';
export { findHistory, readHistoryFile } from './library/history';
