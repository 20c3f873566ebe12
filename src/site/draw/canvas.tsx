import { useRef, useState } from 'preact/hooks';
import type { PaintedRow } from '../../analysis/draw';
import { messageOf } from '../../common/errors';
import { COLOUR_NAMES, type Colour } from '../../game/colours';
import type { Game } from '../../game/games';
import { ORDINALS } from '../../game/hard-mode';
import { isRightToLeft, isWord } from '../../game/letters';
import { classes } from '../parts/classes';
import { useGame, withOneCapitalEach } from '../parts/game';
import { usePalette } from '../parts/palette';
import { coloursIn, Swatch, Thumbnail, tileLabel } from '../parts/tiles';
import { useArrowKeys } from '../parts/use-arrow-keys';
import { usePageEvent } from '../parts/use-page-event';
import { parsePicture, STARTERS } from './link';

/** In pixels. A quick finger can cross a whole tile between two events. */
const STROKE_STEP = 8;

interface CanvasProps {
  picture: readonly string[];
  /** The green row that ends the game early. */
  win: number | undefined;
  /** Shorter than the picture when a green row ends the game early. */
  painted: readonly PaintedRow[];
  brush: Colour;
  onChange: (picture: readonly string[]) => void;
}

/** The picture, with the words that paint it written in its tiles. */
export function Canvas({ picture, win, painted, brush, onChange }: CanvasProps) {
  const inPalette = usePalette();
  const game = useGame();
  const arrows = useArrowKeys(game.length, picture.length * game.length, 0, isRightToLeft(game));

  const stroke = useRef<{ x: number; y: number; cells: Set<number> }>(undefined);
  const hasPainted = useRef(false);

  /** The cells count along the rows, from 0. */
  function paint(cells: ReadonlySet<number>, colour: Colour): void {
    const paintedOver = (colours: string, row: number) =>
      [...colours].map((old, at) => (cells.has(row * game.length + at) ? colour : old)).join('');
    onChange(picture.map(paintedOver));
  }

  /** A stroke paints all that it crosses once it has left its first tile. Within one tile it is a click. */
  function drag({ clientX, clientY, buttons, type }: PointerEvent): void {
    if (type === 'pointerdown') {
      stroke.current = { x: clientX, y: clientY, cells: new Set() };
      hasPainted.current = false;
    }
    if (!stroke.current || buttons !== 1) return void (stroke.current = undefined);
    const { x, y, cells } = stroke.current;
    const before = cells.size;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STROKE_STEP) || 1;
    for (let step = 0; step <= steps; step++) {
      const under = document.elementFromPoint(
        x + ((clientX - x) * step) / steps,
        y + ((clientY - y) * step) / steps,
      );
      const cell = under?.closest<HTMLElement>('.canvas [data-cell]')?.dataset.cell;
      if (cell) cells.add(Number(cell));
    }
    stroke.current = { x: clientX, y: clientY, cells };
    if (cells.size < 2 || cells.size === before) return;
    hasPainted.current = true;
    paint(cells, brush);
  }

  function tileAt(index: number, position: number, colour: Colour) {
    const cell = index * game.length + position;
    const letter = painted[index]?.word?.[position];
    return (
      <button
        type="button"
        class="tile"
        data-colour={colour}
        aria-label={`${ORDINALS[position]} tile, ${inPalette(tileLabel(game, colour, letter))}`}
        // A stroke ends in a click on its first tile, which is no tap. A key's click has no `detail`.
        onClick={({ detail }) =>
          (detail > 0 && hasPainted.current) ||
          paint(new Set([cell]), colour === brush ? 'b' : brush)
        }
        {...arrows.cell(cell)}
      >
        {painted[index]?.word === null ? '?' : withOneCapitalEach(letter)}
      </button>
    );
  }

  return (
    <div
      class="board canvas"
      onKeyDown={arrows.onKeyDown}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      {picture.map((colours, index) => {
        const isImpossible = painted[index]?.word === null;
        return (
          <div
            class={classes(
              'row',
              isImpossible && 'impossible',
              index > (win ?? index) && 'unplayed',
            )}
            role="group"
            aria-label={`Row ${index + 1}${isImpossible ? ', which no word paints' : ''}`}
          >
            <span class="tiles" lang={game.locale}>
              {coloursIn(colours).map((colour, position) => tileAt(index, position, colour))}
            </span>
          </div>
        );
      })}
    </div>
  );
}

export function Brushes({ brush, onChange }: { brush: Colour; onChange: (brush: Colour) => void }) {
  const inPalette = usePalette();
  return (
    <div class="actions brushes" role="radiogroup" aria-label="Brush">
      {coloursIn('gyb').map((colour) => (
        <label class="button">
          <input
            type="radio"
            name="brush"
            checked={colour === brush}
            onChange={() => onChange(colour)}
          />
          <Swatch colour={colour} /> {inPalette(COLOUR_NAMES[colour])}
        </label>
      ))}
    </div>
  );
}

export function Starters({ onChoose }: { onChoose: (picture: readonly string[]) => void }) {
  return (
    <div class="starters">
      {Object.entries(STARTERS).map(([name, picture]) => (
        <button type="button" onClick={() => onChoose(picture)}>
          <Thumbnail rows={picture} />
          {name}
        </button>
      ))}
    </div>
  );
}

/** What a player types or pastes as the answer. Any longer text is meant as a picture. */
const ONE_WORD = /^[\s\p{P}]*[\p{L}\p{M}]*[\s\p{P}]*$/u;
const NO_CLIPBOARD = 'The browser would not hand over the grid. Paste it into the answer instead.';

/** Loads a share grid that is pasted anywhere on the page, the answer's field included. */
export function usePaste(game: Game, onPicture: (picture: readonly string[]) => void) {
  const [problem, setProblem] = useState<string>();

  function load(text: string): void {
    try {
      onPicture(parsePicture(text, game));
      setProblem(undefined);
    } catch (error) {
      setProblem(`That is not a picture. ${messageOf(error)}`);
    }
  }

  function take(event: Event, text: string): void {
    const isInField = (event.target as Element).matches('.word-field input');
    if (isInField && (ONE_WORD.test(text) || isWord(text.trim(), game))) return;
    event.preventDefault();
    load(text);
  }

  usePageEvent('paste', (event) => take(event, event.clipboardData?.getData('text') ?? ''));
  // A phone's keyboard offers the clipboard too, and enters it as if it had been typed at once.
  usePageEvent('beforeinput', (event) => {
    if (event.data && event.data.length > game.length) take(event, event.data);
  });

  async function pasteFromClipboard(): Promise<void> {
    try {
      load(await navigator.clipboard.readText());
    } catch {
      setProblem(NO_CLIPBOARD);
    }
  }

  return { problem, pasteFromClipboard, forgetProblem: () => setProblem(undefined) };
}
