import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'set-game';
import 'set-game/card';
import type { SetGame } from 'set-game';
import { SetCard } from 'set-game/react';

function App() {
  const game = useRef<SetGame>(null);
  const [columns, setColumns] = useState<3 | 4 | 5>(4);
  const [valid, setValid] = useState<boolean>();
  return (
    <>
      <set-game
        ref={game}
        rows={3}
        columns={columns}
        lastCard="face-down"
        modes={['relaxed', 'standard']}
        style={{ display: 'block', height: 560 }}
        onset-game-claim={(event) => setValid(event.detail.valid)}
      />
      <SetCard card="2011" symbols="diamond" />
      <output>{String(valid)}</output>
      <button onClick={() => setColumns(5)}>Wider</button>
      <button onClick={() => game.current?.reveal()}>Help me</button>
    </>
  );
}

createRoot(document.getElementById('app')!).render(<App />);
