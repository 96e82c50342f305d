interface Person {
  firstname?: string;
  lastname?: string;
  email?: string;
}

export const hasName = ({ firstname = '', lastname = '' }: Person) =>
  (firstname + lastname).trim() !== '';

/** Falls back to the email address. */
export const personName = ({ firstname, lastname, email = '' }: Person = {}) =>
  [firstname, lastname].filter(Boolean).join(' ') || email;
