/** Something that has to be installed could not be. The message says what to do. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}
