/** Discord shows at most this many lines in a menu, and as many suggestions. */
export const MOST_CHOICES = 25;

/** The most characters in a suggestion's name, and in its value. */
export const LONGEST_CHOICE = 100;
