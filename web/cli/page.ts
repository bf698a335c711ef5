// shell.html, made for one project. `butai dev` serves this, and a built site's page begins as it.
import type { Project } from '../generated/definitions.js';
import { shellPage } from './package.js';

/** Where a site keeps the player's files. */
export const RUNTIME = 'butai';

export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** `head` is more lines for the page's head. */
export function pageFor(project: Project | null, head: string[]): string {
  const escaped = (text: string | undefined, otherwise: string) => escapeMarkup(text ?? otherwise);
  return shellPage()
    .replaceAll('"dist/', `"${RUNTIME}/`)
    .replace(/ *<!--.*-->\r?\n/, '')
    .replace('<main>', '<main data-project="project.json">')
    .replace('</head>', () => `${head.map((line) => `  ${line}\n  `).join('')}</head>`)
    .replace('lang="en"', () => `lang="${escaped(project?.locale, 'en')}"`)
    .replace(/(?<=<title>).*(?=<\/title>)/, () => escaped(project?.title, 'Butai'));
}
