// The names that the game makes up, such as "Otter 42". The server knows them too, for a class that allows no others.
import type { Language } from '../languages.js';
import type { Random } from '../random.js';

const ANIMALS: Record<Language, string> = {
  en: 'Otter Fox Panda Owl Tiger Koala Whale Lynx Heron Badger Gecko Puffin',
  de: 'Otter Fuchs Panda Eule Tiger Koala Wal Luchs Reiher Dachs Gecko Biber',
  es: 'Nutria Zorro Panda Búho Tigre Koala Ballena Lince Garza Tejón Delfín Castor',
  fr: 'Loutre Renard Panda Hibou Tigre Koala Baleine Lynx Héron Dauphin Gecko Castor',
  ja: 'カワウソ キツネ パンダ フクロウ トラ コアラ クジラ タヌキ ツル リス イルカ ウサギ',
};

export function suggestedName(language: Language, random: Random): string {
  const animals = ANIMALS[language].split(' ');
  return `${animals[random(animals.length)]} ${10 + random(90)}`;
}

export function isSuggested(name: string): boolean {
  const animal = /^(\S+) [1-9]\d$/.exec(name)?.[1] ?? '';
  return Object.values(ANIMALS).some((animals) => animals.split(' ').includes(animal));
}
