export { loadLexicon } from './files/package-files';
export * from './library/anywhere';
export { findHistory, readGameFile, readHistoryFile } from './library/files';
