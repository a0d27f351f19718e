import { Z95 } from "./elo.ts";

/** Wilson's 95% interval for a rate. Unlike the normal one, it stays wide for a sweep. */
export function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  const zSquared = Z95 * Z95;
  const centre = (wins + zSquared / 2) / (games + zSquared);
  const reach = Z95 * Math.sqrt(wins * (games - wins) / games + zSquared / 4) / (games + zSquared);
  return [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach];
}
