// A story of any length, in English and French. The same seed begins every length alike.
import { node } from '../../support/cli.js';
import { opening } from './story.js';

const NODE_LINES = 50;
const CHAPTER_NODES = 10;

export const FRENCH_OPENING = [
  'Le dernier bac est parti, et les lanternes sont encore éteintes.',
  'Alors il nous faudra faire le tour du lac à pied.',
];

/** Pairs of English and French, written `english/french` with commas between them. */
const pairs = (text) => text.split(/,\s+/).map((pair) => pair.split('/'));

const WORDS = {
  person: pairs(`the ferryman/le passeur, my aunt/ma tante, the miller/le meunier,
    your brother/ton frère, the priest/le prêtre, a stranger/un inconnu, the widow/la veuve,
    our neighbour/notre voisine, the doctor/le médecin, a pedlar/un colporteur, the cook/la cuisinière,
    her grandfather/son grand-père, the smith/le forgeron, some child/un enfant, the judge/le juge,
    the postman/le facteur, his cousin/sa cousine, a soldier/un soldat, the weaver/la tisserande,
    the innkeeper/l'aubergiste, that fox/ce renard, the teacher/l'institutrice, a monk/un moine`),
  deed: pairs(`hid/a caché, found/a trouvé, sold/a vendu, mended/a réparé, buried/a enterré,
    borrowed/a emprunté, dropped/a laissé tomber, painted/a peint, burned/a brûlé, stole/a volé,
    weighed/a pesé, forgot/a oublié, carried/a porté, wrapped/a emballé, broke/a cassé,
    washed/a lavé, noticed/a remarqué, bought/a acheté, described/a décrit, returned/a rendu,
    examined/a examiné, lost/a perdu, offered/a offert, drew/a dessiné, guarded/a gardé,
    refused/a refusé, hung up/a suspendu, asked for/a réclamé, swapped/a échangé, moved/a déplacé`),
  thing: pairs(`basket/panier, mirror/miroir, knife/couteau, coat/manteau, notebook/carnet,
    drum/tambour, ribbon/ruban, chest/coffre, mask/masque, net/filet, bowl/bol, comb/peigne,
    fan/éventail, ticket/billet, parcel/colis, necklace/collier, bucket/seau, hammer/marteau,
    portrait/portrait, cushion/coussin, whistle/sifflet, kite/cerf-volant, glove/gant, jar/bocal,
    carpet/tapis, padlock/cadenas, cradle/berceau, ledger/registre, violin/violon, hat/chapeau,
    candlestick/chandelier, brush/pinceau, barrel/tonneau, scarf/foulard, stool/tabouret`),
  kind: pairs(`cracked/fêlé, heavy/lourd, yellow/jaune, damp/humide, dusty/poussiéreux, tiny/minuscule,
    stolen/dérobé, forgotten/oublié, scarlet/écarlate, precious/précieux, crooked/tordu, new/neuf,
    blackened/noirci, gilded/doré, strange/étrange, worn/usé, splendid/splendide, frozen/gelé,
    narrow/étroit, faded/délavé, cursed/maudit, plain/ordinaire, fragile/fragile, blue/bleu`),
  place:
    pairs(`under the bridge/sous le pont, behind the mill/derrière le moulin, upstairs/à l'étage,
    in the orchard/dans le verger, by the well/près du puits, at the market/au marché,
    among the reeds/parmi les roseaux, on the roof/sur le toit, in the cellar/à la cave,
    outside the school/devant l'école, along the shore/le long du rivage, at the station/à la gare,
    beyond the quarry/après la carrière, in the stable/dans l'écurie, on the island/sur l'île,
    beside the stove/à côté du poêle, halfway up/à mi-pente, in the graveyard/au cimetière`),
  time: pairs(`last night/hier soir, before dawn/avant l'aube, years ago/il y a des années,
    on Tuesday/mardi, during the storm/pendant l'orage, after supper/après le dîner, at noon/à midi,
    this morning/ce matin, that winter/cet hiver-là, at harvest/à la moisson, twice/deux fois,
    just now/à l'instant, in secret/en secret, without a word/sans un mot, in a hurry/à la hâte,
    by mistake/par erreur, while we slept/pendant notre sommeil, once again/une fois de plus`),
  lead: pairs(`I think/je crois que, they say/on dit que, I swear/je jure que, it seems/il paraît que,
    you know/tu sais que, I dreamed/j'ai rêvé que, remember that/souviens-toi que,
    I heard/j'ai appris que, nobody told me/personne ne m'a dit que, admit that/avoue que,
    the letter says/la lettre dit que, we guessed/nous avons deviné que`),
  remark: pairs(`how odd/comme c'est curieux, never mind/peu importe, listen/écoute, wait/attends,
    of course/bien sûr, be careful/fais attention, what a pity/quel dommage, at last/enfin,
    don't laugh/ne ris pas, I am sorry/je suis navrée, nonsense/sottises, come closer/approche,
    speak softly/parle bas, believe me/crois-moi, so much the better/tant mieux, well/eh bien`),
  order: pairs(`look for/chercher, ask about/se renseigner sur, leave/laisser, take/prendre,
    hide/cacher, give back/rendre, inspect/inspecter, throw away/jeter`),
};

const SENTENCES = [
  ['person deed the kind thing place.', 'person deed le thing kind place.'],
  ['time, name deed a thing place.', 'time, name deed un thing place.'],
  ["remark, lead person deed name's thing.", 'remark, lead person deed le thing de name.'],
  ['who deed the thing time? name?', 'qui deed le thing time ? name ?'],
  ['remark! lead name deed my kind thing time.', 'remark ! lead name deed mon thing kind time.'],
  ['a kind thing, place? remark.', 'un thing kind, place ? remark.'],
  ['person from name deed it, place, time.', 'person de name deed cela, place, time.'],
  ['why was the thing so kind?', 'pourquoi le thing était-il si kind ?'],
];
const OPTION = ['order the kind thing', 'order le thing kind'];
const SPEAKERS = ['Mira: ', 'Mira: ', 'Kon: ', 'Kon: ', 'Oda: ', '', ''];
const SYLLABLES = [...'bdfghklmnprstvz'].flatMap((first) => [...'aeiou'].map((end) => first + end));
const COUNTERS = ['$trust', '$courage', '$coins'];

const capitalised = (text) =>
  text.replace(/(?<=^|[.?!] )\p{Ll}/gu, (letter) => letter.toUpperCase());

class Writer {
  /** The translation's rows. */
  rows = ['id,text'];
  #state = 1;

  #random() {
    return (this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0);
  }

  below(count) {
    return Math.floor((this.#random() / 2 ** 32) * count);
  }

  one(list) {
    return list[this.below(list.length)];
  }

  /** Fills in both languages of a pattern alike. Invented names stand for a real text's rare words. */
  fill(patterns) {
    const name = capitalised(this.one(SYLLABLES) + this.one(SYLLABLES) + this.one(SYLLABLES));
    const chosen = { name: [name, name] };
    for (const [slot, list] of Object.entries(WORDS)) chosen[slot] = this.one(list);
    return patterns.map((pattern, language) =>
      capitalised(pattern.replace(/\p{L}+/gu, (word) => chosen[word]?.[language] ?? word)),
    );
  }

  /** A line of Yarn with an id of its own, whose French joins the translation. */
  tagged([english, french]) {
    const id = `line:${this.#random().toString(16).padStart(8, '0')}`;
    this.rows.push(`${id},"${french}"`);
    return `${english} #${id}`;
  }

  line() {
    const speaker = this.one(SPEAKERS);
    const said = Array.from({ length: this.one([1, 1, 2]) }, () => this.fill(this.one(SENTENCES)));
    return this.tagged([0, 1].map((at) => speaker + said.map((pair) => pair[at]).join(' ')));
  }

  lines(count) {
    return Array.from({ length: count }, () => this.line());
  }
}

const titleOf = (index) => (index ? `Part${index}` : 'Start');
const flagOf = (index) => `$secret${Math.floor(index / CHAPTER_NODES)}`;

/** Prose, a line that has a condition, one that has a value, and a choice of two ways on. */
function nodeAt(writer, index, count) {
  const counter = writer.one(COUNTERS);
  const begun = index ? [] : opening.lines.map((line, at) => [line, FRENCH_OPENING[at]]);
  const option = (step, change) => [
    `-> ${writer.tagged(writer.fill(OPTION))}`,
    `    <<set ${change}>>`,
    `    ${writer.line()}`,
    ...(index + step < count ? [`    <<jump ${titleOf(index + step)}>>`] : []),
  ];
  const ending = [
    `<<if ${flagOf(index)} or ${counter} > ${writer.below(20)}>>`,
    `    ${writer.line()}`,
    '<<endif>>',
    writer.tagged([`That makes {${counter}} so far.`, "Cela fait {0} jusqu'ici."]),
    ...option(1, `${counter} += 1`),
    ...option(2, `${flagOf(index)} = true`),
  ];
  const prose = NODE_LINES - begun.length - ending.filter((line) => /#line:/.test(line)).length;
  return node(
    titleOf(index),
    ...(index ? [] : COUNTERS.map((name) => `<<declare ${name} = 0>>`)),
    ...(index % CHAPTER_NODES ? [] : [`<<declare ${flagOf(index)} = false>>`]),
    ...begun.map((pair) => writer.tagged(pair.map((line) => `${opening.speaker}: ${line}`))),
    ...writer.lines(prose),
    ...ending,
  );
}

/** The files of a story of so many lines, options included: one a chapter, and story/fr.csv. */
export function longStory(lines) {
  const writer = new Writer();
  const count = lines / NODE_LINES;
  const files = {};
  for (let index = 0; index < count; index++) {
    const name = `story/chapter${Math.floor(index / CHAPTER_NODES)}.yarn`;
    files[name] = (files[name] ?? '') + nodeAt(writer, index, count);
  }
  return { ...files, 'story/fr.csv': `${writer.rows.join('\n')}\n` };
}
