const FAILED = new RegExp(
  [
    /\bsame (?:\w+ )?(?:error|issue|problem|thing|result|conflict|failure|diff|output|message)|\bsame as before|^same\W*$/,
    /(?:n'?t|\bnot|\bnever|\bneither(?: \w+){0,3}) (?:really |seem to |quite )?(?:help|work|fix|solve|cure|change (?:any|a )|do (?:any|it|the)|make (?:a|any) diff)/,
    /\bstill (?:\w+ )?(?:fail|get|see|the same|broken|happen|there|error|not\b|no\b|conflict|show|ha(?:ve|s|ving)\b|occur|stuck|complain|throw|hit|lock|crash|does)/,
    /\bno (?:luck|change|difference|dice|effect|joy|success)|\b(?:fail(?:s|ed|ing)|happen(?:s|ed)|error) again|\b(?:is|came|comes|'s) back\b|\bpersists?\b|^\W*nope\b|\bto no avail/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const WORKED =
  /\bwork(?:ed|s|ing now)\b|\b(?:did|does) (?:it|the (?:trick|job))|\b(?:fixed|solved|resolved|cured|sorted|helped)\b|\ball (?:good|green|set)|\b(?:is|'s) gone|\b(?:green|passes|passing|clean|good) now/i;
const THANKS =
  /\bthank|\b(?:thx|thnx|ty|tysm|tyvm|cheers|merci|danke|gracias|grateful|appreciated?|awesome|perfect|great|brilliant|lifesaver|got it|makes sense|will (?:try|do)|i'?ll try)\b|^\W*(?:ok(?:ay)?|cool|nice)\W*$|[👍🙏🎉❤✅]|:(?:\+1|thumbsup|pray|tada|heart|raised_hands):/iu;
const GOES_ON = /\?|\b(?:but|however|though|except|now (?:i|it|there)|only|if|how|why|what|where)\b/i;

/** What a person's own words say of the last fix, where they say it plainly. */
export function sentimentOf(words: string): 'failed' | 'worked' | 'thanks' | undefined {
  if (words === '') return undefined;
  const supposes = /\b(?:if|in case|unless|would|will)\b[^.?!]{0,30}(?:n'?t|not|still) /i.test(words);
  if (FAILED.test(words) && !supposes) return 'failed';
  if (GOES_ON.test(words)) return undefined;
  if (WORKED.test(words)) return 'worked';
  return THANKS.test(words) ? 'thanks' : undefined;
}
