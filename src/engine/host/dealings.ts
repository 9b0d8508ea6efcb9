/** How many of a trainer's latest dealings the host sees, for each mode. */
export const DEALINGS_SHOWN = 3;
