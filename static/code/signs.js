// Lezer's grammar for C++ does not know the operators that are words.

/** @type {Record<string, string>} */
const SIGNS = { and: "&& ", or: "||", not: "!  " };

/** @param {string} source Gives one of the same length. */
export const withSignsForWords = (source) => source.replace(/\b(and|or|not)\b/g, (word) => SIGNS[word]);
