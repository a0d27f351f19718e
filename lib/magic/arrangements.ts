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

/** Splits 0 to `length - 1` into hands of one size and one sum. An odd size needs an odd count. */
function equalHands(length: number, count: number, rng?: Rng): number[][] {
  const hands = tabulate(count, (): number[] => []);
  // Each round deals `count` consecutive numbers. Two opposite rounds cancel out, as do these three.
  const rounds = anyOrder(length / count, rng);
  const deal = (...shares: ((seat: number) => number)[]): void => {
    const seats = anyOrder(count, rng);
    for (const share of shares) {
      const first = rounds.pop()! * count;
      hands.forEach((hand, index) => hand.push(first + share(seats[index])));
    }
  };
  if (rounds.length % 2 === 1) {
    const turned = (seat: number) => (seat + (count >> 1)) % count;
    deal((seat) => seat, turned, (seat) => 3 * (count >> 1) - seat - turned(seat));
  }
  while (rounds.length > 0) deal((seat) => seat, (seat) => count - 1 - seat);
  return hands;
}

/** An ordering in which every `stride`th number, from any start, gives the same sum. */
export function balancedOrder(length: number, stride: number, rng?: Rng): number[] {
  if (stride === 1) return anyOrder(length, rng);
  const hands = equalHands(length, stride, rng).map((hand) => rng?.shuffled(hand) ?? hand);
  return tabulate(length, (place) => hands[place % stride][Math.floor(place / stride)]);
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
