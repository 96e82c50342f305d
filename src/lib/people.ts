interface Person {
  firstname?: string;
  lastname?: string;
  email?: string;
}

/** Someone who gave no name goes by their address. */
export const personName = ({ firstname, lastname, email = '' }: Person = {}) =>
  [firstname, lastname].filter(Boolean).join(' ') || email;
