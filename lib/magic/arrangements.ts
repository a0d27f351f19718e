// Orderings of 0 to n - 1 from which squares are built. With no `rng`, each is the plainest one.
import type { Rng } from "../core/rng.ts";
import { tabulate } from "./square.ts";

export function anyOrder(length: number, rng?: Rng): number[] {
  const counted = tabulate(length, (index) => index);
  return rng?.shuffled(counted) ?? counted;
}

/** An ordering in which the numbers at mirrored places add up to `length - 1`. */
export function mirroredOrder(length: number, rng?: Rng): number[] {
  const order = anyOrder(length);
  anyOrder(length >> 1, rng).forEach((low, place) => {
    order[place] = rng?.int(2) ? length - 1 - low : low;
    order[length - 1 - place] = length - 1 - order[place];
  });
  return order;
}

/** Splits 0 to `length - 1` into `count` groups of equal size and sum. An odd size needs an odd count. */
function equalGroups(length: number, count: number, rng?: Rng): number[][] {
  const groups = tabulate(count, (): number[] => []);
  // Each round deals `count` consecutive numbers. Rounds come in twos or a three that give all one sum.
  const rounds = anyOrder(length / count, rng);
  const deal = (...shares: ((place: number) => number)[]): void => {
    const places = anyOrder(count, rng);
    for (const share of shares) {
      const first = rounds.pop()! * count;
      groups.forEach((group, index) => group.push(first + share(places[index])));
    }
  };
  if (rounds.length % 2 === 1) {
    const turned = (place: number) => (place + (count >> 1)) % count;
    deal((place) => place, turned, (place) => 3 * (count >> 1) - place - turned(place));
  }
  while (rounds.length > 0) deal((place) => place, (place) => count - 1 - place);
  return groups;
}

/** An ordering in which every `stride`th number, from any start, gives the same sum. */
export function balancedOrder(length: number, stride: number, rng?: Rng): number[] {
  if (stride === 1) return anyOrder(length, rng);
  const groups = equalGroups(length, stride, rng).map((group) => rng?.shuffled(group) ?? group);
  return tabulate(length, (place) => groups[place % stride][Math.floor(place / stride)]);
}

function primeFactors(number: number): number[] {
  const factors: number[] = [];
  for (let factor = 2; number > 1; factor++) {
    for (; number % factor === 0; number /= factor) factors.push(factor);
  }
  return factors;
}

/**
 * Two lists of `order` numbers whose sums, one from each, are 0 to `order² - 1`, once each.
 * In either list, the numbers at mirrored places have the same sum.
 */
export function addendLists(order: number, rng?: Rng): number[][] {
  // Write the sums in a mixed radix, and give each list some of the digits.
  const digits = [1, 0].flatMap((owner) => primeFactors(order).map((radix) => ({ owner, radix })));
  const lists = [[0], [0]];
  let unit = 1;
  for (const { owner, radix } of rng?.shuffled(digits) ?? digits) {
    lists[owner] = anyOrder(radix).flatMap((digit) => lists[owner].map((n) => n + digit * unit));
    unit *= radix;
  }
  return lists.map((list) => mirroredOrder(order, rng).map((place) => list[place]));
}
