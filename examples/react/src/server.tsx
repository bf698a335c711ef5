// On a server the stage is an empty element, which the browser fills.
import { renderToString } from 'react-dom/server';
import { App } from './App.js';

export const render = () => renderToString(<App />);
