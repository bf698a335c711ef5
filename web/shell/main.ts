// The script of shell.html.
import { playInWindow } from './play.js';

function projectUrl(): string {
  const given = document.querySelector('main')?.dataset.project;
  const asked = new URL(
    new URLSearchParams(location.search).get('project') ?? 'project.json',
    location.href,
  );
  // A project runs scripts, so a link must not be able to bring a stranger's onto this site.
  if (given) return given;
  // A path makes for shorter errors, but one that began with two slashes would name a host.
  if (asked.origin === location.origin) return asked.pathname.replace(/^\/+/, '/');
  throw new Error(
    `${asked.href} is on another site. To play it, name it in the page's data-project.`,
  );
}

playInWindow({ options: () => ({ project: projectUrl() }) });
