import { SetCard } from 'set-game/react';
import { Game } from './game.jsx';

export default function Page() {
  return (
    <main>
      <SetCard>2 red striped diamonds</SetCard>
      <Game />
    </main>
  );
}
