const WORDS =
  `account archive audit basket billing cache catalog checkout coupon courier digest export feed gateway index
  invoice ledger mailer media metrics notify order parcel payment portal price profile queue refund report review search
  session shipping stock supplier tax ticket upload voucher wallet worker`.split(/\s+/);

/** The same seed gives the same choices. */
export function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (items) => items[below(items.length)];
  const word = () => pick(WORDS);
  return {
    below,
    pick,
    word,
    name: () => `${word()}-${word()}`,
    hex: (length) => Array.from({ length }, () => below(16).toString(16)).join(''),
    version: () => `${below(12)}.${below(30)}.${below(20)}`,
    several: (most, make) => Array.from({ length: 1 + below(most) }, make),
  };
}
