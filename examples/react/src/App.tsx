import type { SceneManager } from 'butai';
import { useCallback, useState } from 'react';
import { Stage } from './Stage.js';

export function App() {
  const [open, setOpen] = useState(true);
  const [cups, setCups] = useState(0);

  const follow = useCallback((manager: SceneManager) => {
    setCups(0);
    manager.on('variable', ({ name, value }) => name === '$cups' && setCups(Number(value)));
  }, []);

  return (
    <main>
      <h1>Cups of tea: {cups}</h1>
      {open && <Stage project="story/project.json" onReady={follow} />}
      <p>
        <button onClick={() => setOpen(!open)}>{open ? 'Leave' : 'Come in'}</button>
      </p>
    </main>
  );
}
