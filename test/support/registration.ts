/** quick-starts.ts makes a bot that is starting obey this. */
export const registration = { isTranslated: true };

/** The bot that `start` starts registers its commands in English alone. */
export async function inEnglishAlone(start) {
  registration.isTranslated = false;
  try {
    return await start();
  } finally {
    registration.isTranslated = true;
  }
}
