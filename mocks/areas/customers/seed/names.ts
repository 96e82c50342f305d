import type { Faker } from '@faker-js/faker';

const words = (text: string) => text.split(/\s+/);

/** Faker's Czech names are mostly rare ones, so the seed has its own. Surnames are the male forms. */
const NAMES = {
  CZ: {
    male: words(`Jiří Jan Petr Pavel Martin Tomáš Jaroslav Josef Miroslav Michal Jakub Lukáš David
      Milan Karel Ondřej Václav Marek Filip Radek Roman Daniel Adam Vojtěch Matěj Aleš`),
    female: words(`Jana Eva Hana Anna Lenka Kateřina Lucie Alena Petra Veronika Tereza Martina
      Michaela Helena Monika Zuzana Markéta Barbora Eliška Kristýna Ivana Pavla Klára Simona`),
    surnames: words(`Novák Svoboda Novotný Černý Procházka Kučera Veselý Horák Marek Pokorný
      Pospíšil Hájek Jelínek Král Růžička Beneš Fiala Sedláček Doležal Zeman Kolář Navrátil Čermák
      Urban Blažek Kříž Kovář Kratochvíl Bartoš Vlček Polák Musil Kopecký Šimek Konečný Malý Holub
      Čech Kadlec Dostál Soukup Šťastný Mareš Sýkora Tichý Valenta Vávra Matoušek Bláha Říha Ševčík
      Bureš Hruška Mašek Dušek Pavlík Havlíček Janda Hrubý Mach Liška Beran Toman Vacek`),
  },
  SK: {
    male: words('Peter Jozef Ján Martin Michal Miroslav Tomáš Marek Juraj Matúš Štefan Ľuboš'),
    female: words(
      'Mária Anna Zuzana Katarína Eva Jana Lucia Monika Martina Andrea Ľubica Dominika',
    ),
    surnames: words(`Horváth Varga Tóth Baláž Molnár Lukáč Hudák Oravec Kollár Polák Gajdoš Urban
      Šimko Kráľ Ondruš Mráz Bartoš Sloboda Hruška Malý`),
  },
};

const femaleFormOf = (surname: string) =>
  surname.endsWith('ý')
    ? `${surname.slice(0, -1)}á`
    : `${surname.replace(/e([kc])$/, '$1').replace(/[ao]$/, '')}ová`;

export const pickSurname = (faker: Faker, country: keyof typeof NAMES) =>
  faker.helpers.arrayElement(NAMES[country].surnames);

export function pickPerson(faker: Faker, country: keyof typeof NAMES = 'CZ') {
  const sex = faker.datatype.boolean() ? 'female' : 'male';
  const surname = pickSurname(faker, country);
  return {
    firstname: faker.helpers.arrayElement(NAMES[country][sex]),
    lastname: sex === 'male' ? surname : femaleFormOf(surname),
    surname,
  };
}
