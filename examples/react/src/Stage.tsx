import { SceneManager } from 'butai';
import { useEffect, useRef } from 'react';

interface Props {
  project: string;
  /** Called before the first scene. A new function starts the story again. */
  onReady?: (manager: SceneManager) => void;
}

export function Stage({ project, onReady }: Props) {
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!element.current) return;
    const abort = new AbortController();
    SceneManager.create(element.current, { project, signal: abort.signal })
      .then((manager) => {
        onReady?.(manager);
        return manager.start();
      })
      .catch((error) => abort.signal.aborted || console.error(error));
    return () => abort.abort();
  }, [project, onReady]);

  return <div ref={element} />;
}
