export const showcaseData = {};
