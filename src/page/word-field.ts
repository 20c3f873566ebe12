// The one text field that some pages take a whole guess in. Nothing is ever written in any other.
import type { Game } from '../game/games';
import { ancestorsOf, isFloating, isPressable, descendantsOf } from './dom';

const TEXT_FIELD = ':is(input:not([type]), input[type="text" i], textarea):read-write';
const GUESS_NAME = /guess|(?<!pass|key)word(?!le)|answer/i;
const OTHER_NAME =
  /search|mail|\bname|user|login|phone|code|zip|post|comment|message|chat|captcha|friend|custom|create/i;

/** A field that a person can see, and that says it is for a guess by its name or its length. */
export function labelledWordField(document: Document, game: Game): HTMLInputElement | undefined {
  return possibleFields(document, game).find(
    (field) => isForGuess(field, game) && isPressable(field),
  );
}

/** Whether a page that has drawn its board surely wants the word in a field, and not on the keys. */
export function asksForWordInField(document: Document, game: Game): boolean {
  const field = labelledWordField(document, game);
  return !!field && (field.matches(':focus') || /guess/i.test(namesOf(field)));
}

/** A labelled field, or else one that is hidden and takes the keys for the tiles, or stands alone in the page. */
export function wordField(document: Document, game: Game): HTMLInputElement | undefined {
  const fields = possibleFields(document, game);
  return (
    fields.find((field) => isForGuess(field, game)) ??
    fields.find((field) => !isPressable(field)) ??
    fields.find((field) => !field.form && !ancestorsOf(field).some(isFloating))
  );
}

function possibleFields(document: Document, { length }: Game): HTMLInputElement[] {
  const isAlone = ({ form }: HTMLInputElement) =>
    !form || form.querySelectorAll('input:read-write, textarea').length === 1;
  return (descendantsOf(document.body) as HTMLInputElement[]).filter(
    (field) =>
      field.matches(TEXT_FIELD) &&
      field.checkVisibility({ checkVisibilityCSS: true }) &&
      (field.maxLength < 0 || field.maxLength >= length) &&
      !OTHER_NAME.test(namesOf(field)) &&
      isAlone(field),
  );
}

function isForGuess(field: HTMLInputElement, { length }: Game): boolean {
  return field.maxLength === length || GUESS_NAME.test(namesOf(field));
}

function namesOf(field: HTMLInputElement): string {
  const labels = [...(field.labels ?? [])].map((label) => label.textContent);
  return [field.id, field.name, field.placeholder, field.ariaLabel, ...labels].join(' ');
}
