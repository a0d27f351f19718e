export const notABot = 1;
