import type { Game } from '../../game/games';

interface GamePickerProps {
  games: readonly Game[];
  chosen: Game;
  onChoose: (game: Game) => void;
}

export function GamePicker({ games, chosen, onChoose }: GamePickerProps) {
  return (
    <div class="game-picker" role="group" aria-label="Game">
      {games.map((game) => (
        <button
          type="button"
          aria-pressed={game === chosen}
          onClick={() => game === chosen || onChoose(game)}
        >
          {game.name}
        </button>
      ))}
    </div>
  );
}
