// Narrat is only weighed: this is the least that a game imports.
import { startApp } from 'narrat';
import 'narrat/dist/narrat.css';

void startApp({ scripts: [] });
