// The functions that a trusted source may have beside its solution. python/judge/entries.py has the same rules.
//
// One that the solution calls is only its helper, whatever its name.

/** @param {string} name */
export const isCheck = (name) => name === "valid" || name === "accepts";

/**
 * The first of the lists that holds anything.
 * @template Item
 * @param {Item[][]} lists
 */
export const firstFilled = (...lists) => lists.find((list) => list.length > 0) ?? [];
