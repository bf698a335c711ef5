// The script of the tests' page. It puts on `window` what the tests' evaluated functions use.
import * as butai from '../../dist/butai.js';

/** Every element that matches, through open shadow roots. */
function deep(selector, from = document) {
  return [...from.querySelectorAll('*')].flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...(element.shadowRoot ? deep(selector, element.shadowRoot) : []),
  ]);
}

const plain = ({ code, message }) => ({ code, message });

Object.assign(window, {
  butai,
  deep,
  host: document.querySelector('#host'),
  /** For scripts to write what happened to. */
  log: [],
  errors: [],
  warnings: [],
  /** A promise's error as plain data, or 'resolved'. */
  failure: (promise) => Promise.resolve(promise).then(() => 'resolved', plain),
  /** Tells the page that its tab is hidden or shown, which no driver can really do. */
  setHidden(hidden) {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
  /** Makes `manager`, for story/project.json unless `options` names another project. */
  async create(options = {}, element = window.host) {
    const manager = await butai.SceneManager.create(element, {
      project: 'story/project.json',
      ...options,
    });
    manager.on('error', (error) => window.errors.push(plain(error)));
    manager.on('warning', (warning) => window.warnings.push(plain(warning)));
    return (window.manager = manager);
  },
});

document.body.style.margin = '0';
window.host.style.cssText = 'width:800px;height:450px';
