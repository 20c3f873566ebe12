export { loadLexicon } from './files/wordlists';
export * from './library/anywhere';
export { findHistory, readHistoryFile } from './library/history';
