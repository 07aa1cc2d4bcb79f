'use client';
import { useRef, useState } from 'react';
import { SetGame } from 'set-game/react';

export function Game() {
  const game = useRef(null);
  const [heard, setHeard] = useState([]);
  const hear = (word) => setHeard((before) => [...before, word]);
  return (
    <>
      <SetGame
        ref={game}
        rows={3}
        lastCard="face-down"
        modes={['relaxed', 'standard']}
        style={{ display: 'block', height: 560 }}
        onStart={() => hear('start')}
        onClaim={({ detail }) => hear(detail.valid)}
      />
      <output>{heard.join(' ')}</output>
      <button onClick={() => game.current.reveal()}>Help me</button>
    </>
  );
}
