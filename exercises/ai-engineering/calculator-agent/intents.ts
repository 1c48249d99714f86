import type { Intent } from 'toolsmith-platform/testing';

/** Stands for the result of the call before. */
export const PREVIOUS = Symbol();

type Operand = number | typeof PREVIOUS;

export const add = binary(/\b(add|sum|plus|somme|ajout)/i);
export const subtract = binary(/\b(subtract|diff[eé]rence|minus|soustra)/i);
export const multiply = binary(/\b(multipl|product|produit|times)/i);
export const divide = binary(/\b(divi[ds]|quotient)/i);
export const squareRoot = (x: number): Intent => ({ about: /root|racine/i, arguments: { x } });

function binary(about: RegExp): (a: Operand, b: number) => Intent {
  return (a, b) => ({
    about,
    arguments: (previous) => ({ a: a === PREVIOUS ? Number(previous) : a, b }),
  });
}
